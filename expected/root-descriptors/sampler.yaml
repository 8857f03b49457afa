dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-element, message: "Unexpected token 'Sampler' when parsing root signature", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of RootSignature", offset: 0, ranges: []}
  warnings: []
