about: A range's parameters come in any order.
source: DescriptorTable(SRV(offset=4, flags=DATA_STATIC, space=3, numDescriptors=2, t1))
expect:
  dxc:
    fields:
      parameters:
      - {ranges: [{register: 1, space: 3, num_descriptors: 2, offset: 4, flags: [DATA_STATIC]}]}
  clang:
    fields:
      parameters:
      - {ranges: [{register: 1, space: 3, num_descriptors: 2, offset: 4, flags: [DATA_STATIC]}]}
