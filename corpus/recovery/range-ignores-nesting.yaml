about: clang ends a failed range at the first closing parenthesis, however deep.
source: DescriptorTable(CBV(xx()), SRV()), UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "mandatory parameter 'u register'"}
