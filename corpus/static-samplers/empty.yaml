about: DXC trips on the parenthesis of an empty static sampler, where clang misses the register.
source: StaticSampler()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'s register'"}
