about: A static sampler takes space once, even if both values agree.
source: StaticSampler(s0, space=1, space=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'space'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'space'"}
