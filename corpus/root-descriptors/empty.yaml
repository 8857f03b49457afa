about: DXC trips on the parenthesis of an empty descriptor, where clang misses the register.
source: CBV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
