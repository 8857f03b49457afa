about: clang does not resume at Sampler, which starts no element.
source: xx Sampler()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
