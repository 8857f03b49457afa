about: A last letter where an element should start hangs clang.
source: CBV(b0),x
expect:
  dxc: {code: 4612, message: "Unexpected token 'x' when parsing root signature"}
  clang: hung
