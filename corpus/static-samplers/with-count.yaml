about: A static sampler has no numDescriptors.
source: StaticSampler(s0, numDescriptors=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'numDescriptors'"}
  clang: {id: err_hlsl_invalid_token}
