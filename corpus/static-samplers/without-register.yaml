about: A static sampler needs an s register.
source: StaticSampler(space=1)
expect:
  dxc: {id: dxc-missing-sampler-register, code: 4616}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
