about: DXC checks a range's volatile descriptors against its static data before it looks for an overlap.
source: DescriptorTable(SRV(t0), SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_STATIC))
expect:
  dxc: {id: dxc-volatile-with-static}
  clang: {id: err_hlsl_invalid_rootsig_flag}
