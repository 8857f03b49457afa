about: The largest count that is not unbounded is 4294967294.
source: DescriptorTable(SRV(t0, numDescriptors=4294967294))
expect:
  dxc: {fields: {parameters: [{ranges: [{num_descriptors: 4294967294}]}]}}
  clang: {fields: {parameters: [{ranges: [{num_descriptors: 4294967294}]}]}}
