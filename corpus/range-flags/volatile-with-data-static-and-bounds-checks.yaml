about: Of a range's two conflicts, DXC sees only that of volatile descriptors with static data.
source: DescriptorTable(UAV(u0, flags=DATA_STATIC | DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))
expect:
  dxc: {id: dxc-volatile-with-static}
  clang: {id: err_hlsl_invalid_rootsig_flag}
