about: A static sampler takes addressU once, even if both values agree.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_WRAP, addressU=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {code: 4612, message: "Parameter 'addressU' can be specified only once"}
  clang: {message: "same parameter 'addressU'"}
