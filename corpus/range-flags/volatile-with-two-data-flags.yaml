about: DXC counts data flags before it compares them with DESCRIPTORS_VOLATILE.
source: DescriptorTable(UAV(u0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {id: dxc-range-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
