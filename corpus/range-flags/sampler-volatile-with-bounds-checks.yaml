about: Only clang refuses both descriptor flags on a sampler range.
source: DescriptorTable(Sampler(s0, flags=DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))
expect:
  dxc:
    fields:
      parameters:
      - ranges:
        - {flags: [DESCRIPTORS_VOLATILE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
  clang: {id: err_hlsl_invalid_rootsig_flag}
