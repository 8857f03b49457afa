about: A count of zero does not keep clang from checking later values.
source: DescriptorTable(CBV(b0, numDescriptors=0)), StaticSampler(s0, maxAnisotropy=17)
expect:
  dxc: {id: dxc-zero-descriptors}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 16]'}
