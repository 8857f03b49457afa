about: A last letter where an element should start hangs clang.
source: CBV(b0),x
expect:
  dxc: {id: dxc-unexpected-element, message: "'x'"}
  clang: hung
