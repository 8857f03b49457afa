dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-missing-entry-point, message: "missing entry point definition"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'"}
  warnings: []
