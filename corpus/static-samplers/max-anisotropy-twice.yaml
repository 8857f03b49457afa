about: A static sampler takes maxAnisotropy once, even if both values agree.
source: StaticSampler(s0, maxAnisotropy=1, maxAnisotropy=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'maxAnisotropy'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'maxAnisotropy'"}
