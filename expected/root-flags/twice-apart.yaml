dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4613, id: dxc-repeated-root-flags, message: "RootFlags cannot be specified more than once", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_repeat_param, message: "specified the same parameter 'RootFlags' multiple times", offset: 41, ranges: []}
  warnings: []
