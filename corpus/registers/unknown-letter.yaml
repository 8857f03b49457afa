about: Only b, t, u and s start a register.
source: CBV(c0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'c0'"}
  clang: {message: "invalid parameter of CBV"}
