about: Not even zero may have a minus sign where an unsigned value is wanted.
source: CBV(b0, space=-0)
expect:
  dxc: {code: 4612, message: "Unexpected token '-0'"}
  clang: {message: "expected integer literal after '='"}
