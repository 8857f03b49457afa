about: An underscore does not separate digits.
source: CBV(b0, space=1_0)
expect:
  dxc: {code: 4612, message: "Unexpected token '_0'"}
  clang: {message: "failure when lexing a numeric literal"}
