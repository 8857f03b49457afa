dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4616, id: dxc-missing-sampler-register, message: "Sampler register s# must be defined for each static sampler", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 's register'", offset: 58, ranges: []}
  warnings: []
