about: A static sampler cannot stand in a table.
source: DescriptorTable(StaticSampler(s0))
expect:
  dxc: {id: dxc-unexpected-token, message: "'StaticSampler'"}
  clang: {id: err_hlsl_invalid_token, message: DescriptorTable}
