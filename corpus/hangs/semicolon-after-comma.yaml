about: A semicolon where an element should start hangs clang.
source: CBV(b0),;
expect:
  dxc: {code: 4612, message: "Unexpected token ';' when parsing root signature"}
  clang: hung
