about: A range needs at least one descriptor.
source: DescriptorTable(SRV(t0, numDescriptors=0))
expect:
  dxc: {id: dxc-zero-descriptors}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[1, 4294967294]'}
