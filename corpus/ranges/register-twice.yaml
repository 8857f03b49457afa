about: A range takes one register.
source: DescriptorTable(UAV(u0, u1))
expect:
  dxc: {code: 4612, message: "Parameter 'shader register' can be specified only once"}
  clang: {message: "same parameter 'u register'"}
