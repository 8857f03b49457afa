about: clang reports a range's register, space, count and flags in that order, and DXC only the count.
source: DescriptorTable(Sampler(s4294967295, space=4294967280, numDescriptors=0, flags=DATA_STATIC))
expect:
  dxc: {id: dxc-zero-descriptors}
  clang: {id: err_hlsl_invalid_rootsig_flag}
