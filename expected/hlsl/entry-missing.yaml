dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-missing-entry-point, message: "missing entry point definition", at: none}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'", at: "1:28", ranges: []}
  warnings: []
