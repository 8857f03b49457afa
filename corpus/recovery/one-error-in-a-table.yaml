about: clang skips the rest of a table after its first error.
source: DescriptorTable(CBV(xx), SRV(xx)), UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "mandatory parameter 'u register'"}
