dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4621, id: dxc-local-flag-in-global, message: "LOCAL_ROOT_SIGNATURE flag used in global root signature", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of RootFlags", offset: 32, ranges: []}
  warnings: []
