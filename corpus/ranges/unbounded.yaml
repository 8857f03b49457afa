about: An unbounded range may start above register 0 without overflowing.
source: DescriptorTable(SRV(t5, numDescriptors=unbounded))
expect:
  dxc: {fields: {parameters: [{ranges: [{register: 5, num_descriptors: unbounded}]}]}}
  clang: {fields: {parameters: [{ranges: [{register: 5, num_descriptors: unbounded}]}]}}
