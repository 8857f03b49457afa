about: A semicolon where an element should start hangs clang.
source: CBV(b0),;
expect:
  dxc: {id: dxc-unexpected-element, message: "';'"}
  clang: hung
