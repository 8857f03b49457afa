about: A range may end at register 4294967295.
source: DescriptorTable(SRV(t4294967294, numDescriptors=2))
expect:
  dxc: {fields: {parameters: [{ranges: [{register: 4294967294, num_descriptors: 2}]}]}}
  clang: {fields: {parameters: [{ranges: [{register: 4294967294, num_descriptors: 2}]}]}}
