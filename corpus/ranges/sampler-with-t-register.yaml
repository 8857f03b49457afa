about: A Sampler range refuses a t register, and DXC says which letter it wants.
source: DescriptorTable(Sampler(t0))
expect:
  dxc: {id: dxc-wrong-register-class, code: 4617, message: "'t0'.*Sampler/StaticSampler.*s#"}
  clang: {id: err_hlsl_invalid_token, message: Sampler}
