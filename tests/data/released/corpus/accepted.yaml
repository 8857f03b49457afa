about: Both compilers accept a table and a sampler.
source: "DescriptorTable(SRV(t1, numDescriptors=unbounded)), StaticSampler(s0, mipLODBias=-0.5)"
expect:
  dxc: {fields: {parameters: [{ranges: [{num_descriptors: unbounded}]}]}}
  clang: accepted
