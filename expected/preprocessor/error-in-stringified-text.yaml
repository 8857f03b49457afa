dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'bSLOT'", at: "5:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", at: "5:16", written_at: "<scratch space>:6", ranges: []}
  warnings: []
