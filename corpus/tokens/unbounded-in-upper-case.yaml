about: The word unbounded matches in any case.
source: DescriptorTable(SRV(t0, numDescriptors=UNBOUNDED))
expect:
  dxc: {fields: {parameters: [{ranges: [{num_descriptors: unbounded}]}]}}
  clang: {fields: {parameters: [{ranges: [{num_descriptors: unbounded}]}]}}
