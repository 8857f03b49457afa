about: A parameter's name needs an equals sign.
source: CBV(b0, space 1)
expect:
  dxc: {code: 4612, message: "Unexpected token '1'"}
  clang: {message: "expected '='"}
