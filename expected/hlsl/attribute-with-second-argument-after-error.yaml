dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_missing_param, message: "did not specify mandatory parameter 'b register'"}
  warnings: []
