about: An exponent makes a number a float, and so no integer.
source: CBV(b0, space=1e1)
expect:
  dxc: {code: 4612, message: "Unexpected token '1e1'"}
  clang: {message: "expected integer literal after '='"}
