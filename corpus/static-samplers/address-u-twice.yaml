about: A static sampler takes addressU once, even if both values agree.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_WRAP, addressU=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'addressU'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'addressU'"}
