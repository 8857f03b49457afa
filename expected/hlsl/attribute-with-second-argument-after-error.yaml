dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'", at: "1:21", ranges: []}
  warnings: []
