about: A range's keyword must be followed by an opening parenthesis.
source: DescriptorTable(Sampler)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "expected '\\(' after Sampler"}
