about: maxAnisotropy cannot be above 16.
source: StaticSampler(s0, maxAnisotropy=17)
expect:
  dxc: {id: dxc-max-anisotropy}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 16]'}
