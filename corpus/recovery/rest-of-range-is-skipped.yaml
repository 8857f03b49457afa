about: clang skips to the end of a failed range before it looks for the end of the table.
source: DescriptorTable(CBV(xx, b0), SRV()), UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "mandatory parameter 'u register'"}
