about: A static sampler takes addressV once, even if both values agree.
source: StaticSampler(s0, addressV=TEXTURE_ADDRESS_WRAP, addressV=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'addressV'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'addressV'"}
