about: DescriptorTable must be followed by an opening parenthesis.
source: DescriptorTable
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\(' after DescriptorTable"}
