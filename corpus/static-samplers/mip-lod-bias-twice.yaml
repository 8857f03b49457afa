about: A static sampler takes mipLODBias once, even if both values agree.
source: StaticSampler(s0, mipLODBias=1, mipLODBias=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'mipLODBias'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'mipLODBias'"}
