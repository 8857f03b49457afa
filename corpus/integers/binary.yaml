about: DXC splits 0b1 into a zero and a register, and clang cannot lex it.
source: CBV(b0, space=0b1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b1'"}
  clang: {id: err_lexing_numeric}
