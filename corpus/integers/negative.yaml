about: An unsigned value cannot be negative.
source: CBV(b0, space=-1)
expect:
  dxc: {code: 4612, message: "Unexpected token '-1'"}
  clang: {message: "expected integer literal after '='"}
