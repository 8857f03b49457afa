dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.2", offset: 0, ranges: []}
  warnings: []
