about: An integer takes no u suffix.
source: CBV(b0, space=1u)
expect:
  dxc: {code: 4612, message: "Unexpected token 'u'"}
  clang: {message: "failure when lexing a numeric literal"}
