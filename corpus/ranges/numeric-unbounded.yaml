about: A count of 4294967295 means unbounded.
source: DescriptorTable(SRV(t0, numDescriptors=4294967295))
expect:
  dxc: {fields: {parameters: [{ranges: [{num_descriptors: unbounded}]}]}}
  clang: {fields: {parameters: [{ranges: [{num_descriptors: unbounded}]}]}}
