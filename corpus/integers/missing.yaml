about: An unsigned value cannot be left out.
source: CBV(b0, space=)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "expected integer literal after '='"}
