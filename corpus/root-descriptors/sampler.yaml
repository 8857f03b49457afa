about: A Sampler can stand only in a table.
source: Sampler(s0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'Sampler'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
