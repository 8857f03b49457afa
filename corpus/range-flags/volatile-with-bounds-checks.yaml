about: Only clang refuses descriptors that are both volatile and static.
source: DescriptorTable(UAV(u0, flags=DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))
expect:
  dxc:
    fields:
      parameters:
      - ranges:
        - {flags: [DESCRIPTORS_VOLATILE, DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS]}
  clang: {id: err_hlsl_invalid_rootsig_flag}
