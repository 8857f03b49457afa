about: DXC checks anisotropy before the space, and clang after it.
source: StaticSampler(s0, space=4294967280, maxAnisotropy=17)
expect:
  dxc: {id: dxc-max-anisotropy}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
