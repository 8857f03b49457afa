about: A root descriptor takes one register.
source: CBV(b0, b1)
expect:
  dxc: {code: 4612, message: "Parameter 'shader register' can be specified only once"}
  clang: {message: "same parameter 'b register'"}
