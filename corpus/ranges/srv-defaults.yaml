about: An SRV range defaults to one appended descriptor in space 0; DXC leaves its flags empty and clang fills in DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(SRV(t0))
expect:
  dxc:
    fields:
      parameters:
      - type: DescriptorTable
        ranges: [{type: SRV, space: 0, num_descriptors: 1, offset: append, flags: []}]
  clang:
    fields:
      parameters:
      - type: DescriptorTable
        ranges:
        - {type: SRV, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
