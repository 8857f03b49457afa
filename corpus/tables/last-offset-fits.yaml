about: A range may end at offset 4294967295.
source: DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=2))
expect:
  dxc: {fields: {parameters: [{ranges: [{num_descriptors: 2, offset: 4294967294}]}]}}
  clang: {fields: {parameters: [{ranges: [{num_descriptors: 2, offset: 4294967294}]}]}}
