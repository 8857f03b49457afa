about: A static sampler takes addressW once, even if both values agree.
source: StaticSampler(s0, addressW=TEXTURE_ADDRESS_WRAP, addressW=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {code: 4612, message: "Parameter 'addressW' can be specified only once"}
  clang: {message: "same parameter 'addressW'"}
