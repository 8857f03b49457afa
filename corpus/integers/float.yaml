about: A whole float is no integer.
source: CBV(b0, space=1.0)
expect:
  dxc: {code: 4612, message: "Unexpected token '1\\.0'"}
  clang: {message: "expected integer literal after '='"}
