about: clang goes on to the element after a failed table and its comma.
source: DescriptorTable(xx), CBV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "mandatory parameter 'b register'"}
