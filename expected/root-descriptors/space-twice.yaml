dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-repeated-parameter, message: "Parameter 'space' can be specified only once", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_repeat_param, message: "specified the same parameter 'space' multiple times", offset: 17, ranges: []}
  warnings: []
