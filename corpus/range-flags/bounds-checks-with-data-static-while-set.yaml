about: Static descriptors that keep bounds checks may be DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS | DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc:
    fields:
      parameters:
      - ranges:
        - {flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
  clang:
    fields:
      parameters:
      - ranges:
        - {flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
