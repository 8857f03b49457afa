dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-numeric-descriptor-flags, message: "Root descriptor flag values can only be 0 or flag enum values, found: '4294967295'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_non_zero_flag, message: "flag value is neither a literal 0 nor a named value", offset: 14, ranges: []}
  warnings: []
