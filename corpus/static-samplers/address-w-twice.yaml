about: A static sampler takes addressW once, even if both values agree.
source: StaticSampler(s0, addressW=TEXTURE_ADDRESS_WRAP, addressW=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'addressW'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'addressW'"}
