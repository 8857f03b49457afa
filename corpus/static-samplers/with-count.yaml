about: A static sampler has no numDescriptors.
source: StaticSampler(s0, numDescriptors=1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'numDescriptors'"}
  clang: {message: "invalid parameter of StaticSampler"}
