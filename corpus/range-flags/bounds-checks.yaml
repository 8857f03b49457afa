about: A range may keep bounds checks and have no data flag.
source: DescriptorTable(UAV(u0, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))
expect:
  dxc:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
  clang:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
