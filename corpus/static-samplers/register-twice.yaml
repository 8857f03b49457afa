about: A static sampler takes one register.
source: StaticSampler(s0, s1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'sampler register s#'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'s register'"}
