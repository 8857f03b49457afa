dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_repeat_param, message: "specified the same parameter 'flags' multiple times", offset: 27, ranges: []}
  warnings: []
