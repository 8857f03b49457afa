dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'", at: "2:11"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", at: "3:19", ranges: []}
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined", at: none, ranges: []}
  warnings: []
