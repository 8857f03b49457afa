about: A parameter's name that touches a register vanishes into it in DXC.
source: CBV(b0space=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'='"}
  clang: {id: err_lexing_numeric}
