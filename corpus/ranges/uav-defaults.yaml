about: A UAV range defaults to one appended descriptor in space 0; DXC leaves its flags empty and clang fills in DATA_VOLATILE.
source: DescriptorTable(UAV(u0))
expect:
  dxc:
    fields:
      parameters:
      - type: DescriptorTable
        ranges: [{type: UAV, space: 0, num_descriptors: 1, offset: append, flags: []}]
  clang:
    fields:
      parameters:
      - type: DescriptorTable
        ranges:
        - {type: UAV, space: 0, num_descriptors: 1, offset: append, flags: [DATA_VOLATILE]}
