about: A static sampler takes addressV once, even if both values agree.
source: StaticSampler(s0, addressV=TEXTURE_ADDRESS_WRAP, addressV=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {code: 4612, message: "Parameter 'addressV' can be specified only once"}
  clang: {message: "same parameter 'addressV'"}
