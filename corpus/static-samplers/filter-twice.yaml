about: A static sampler takes filter once, even if both values agree.
source: StaticSampler(s0, filter=FILTER_ANISOTROPIC, filter=FILTER_ANISOTROPIC)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'filter'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'filter'"}
