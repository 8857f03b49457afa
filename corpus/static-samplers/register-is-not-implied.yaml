about: A static sampler does not take the register after that of the one before it.
source: StaticSampler(s0), StaticSampler(filter=FILTER_ANISOTROPIC)
expect:
  dxc: {id: dxc-missing-sampler-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
