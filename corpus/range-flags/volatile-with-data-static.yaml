about: Volatile descriptors cannot be DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_STATIC))
expect:
  dxc: {id: dxc-volatile-with-static}
  clang: {id: err_hlsl_invalid_rootsig_flag}
