dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected token 'twice' when parsing root signature"}
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of RootSignature", offset: 0}
