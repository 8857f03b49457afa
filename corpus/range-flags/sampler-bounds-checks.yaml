about: A sampler range may keep bounds checks, though it has no buffer.
source: DescriptorTable(Sampler(s0, flags=DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))
expect:
  dxc:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
  clang:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}]}
