dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4616, id: dxc-missing-register, message: "shader register must be defined for each CBV/SRV/UAV", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 's register'", offset: 31, ranges: []}
  warnings: []
