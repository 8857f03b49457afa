about: DXC splits 0b1 into a zero and a register, and clang cannot lex it.
source: CBV(b0, space=0b1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b1'"}
  clang: {message: "failure when lexing a numeric literal"}
