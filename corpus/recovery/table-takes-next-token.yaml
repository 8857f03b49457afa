about: clang discards the token after a failed table, even a keyword.
source: DescriptorTable(xx)CBV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "invalid parameter of DescriptorTable"}
