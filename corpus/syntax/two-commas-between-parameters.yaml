about: A parameter cannot be empty.
source: CBV(b0,, space=1)
expect:
  dxc: {code: 4612, message: "Unexpected token ','"}
  clang: {message: "invalid parameter of CBV"}
