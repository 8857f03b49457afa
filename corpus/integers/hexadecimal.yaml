about: Neither compiler reads hexadecimal.
source: CBV(b0, space=0x10)
expect:
  dxc: {code: 4612, message: "Unexpected token 'x10'"}
  clang: {message: "failure when lexing a numeric literal"}
