about: The word unbounded is no offset, though its value is that of append.
source: DescriptorTable(CBV(b0, offset=unbounded))
expect:
  dxc: {code: 4612, message: "Unexpected token 'unbounded'"}
  clang: {message: "expected integer literal after '='"}
