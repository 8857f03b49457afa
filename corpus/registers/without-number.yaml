about: A letter alone is no register.
source: CBV(b)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b'"}
  clang: {message: "invalid parameter of CBV"}
