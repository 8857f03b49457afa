about: A parameter's name that touches a register vanishes into it in DXC.
source: CBV(b0space=1)
expect:
  dxc: {code: 4612, message: "Unexpected token '='"}
  clang: {message: "failure when lexing a numeric literal"}
