about: Static descriptors that keep bounds checks may be DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS | DATA_STATIC))
expect:
  dxc:
    fields:
      parameters:
      - {ranges: [{flags: [DATA_STATIC, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
  clang:
    fields:
      parameters:
      - {ranges: [{flags: [DATA_STATIC, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
