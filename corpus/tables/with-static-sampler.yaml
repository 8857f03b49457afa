about: A static sampler cannot stand in a table.
source: DescriptorTable(StaticSampler(s0))
expect:
  dxc: {code: 4612, message: "Unexpected token 'StaticSampler'"}
  clang: {message: "invalid parameter of DescriptorTable"}
