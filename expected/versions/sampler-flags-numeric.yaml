dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_non_zero_flag, message: "flag value is neither a literal 0 nor a named value", offset: 24, ranges: []}
  warnings: []
