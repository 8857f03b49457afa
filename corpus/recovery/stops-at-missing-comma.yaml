about: After an error, a missing comma ends clang's parse without a message.
source: CBV(), SRV(t0) UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
