dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-numeric-root-flags, message: "Root signature flag values can only be 0 or flag enum values, found: '08'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_digit, message: "invalid digit '8' in octal constant", offset: 11, ranges: []}
  - {severity: error, id: err_hlsl_rootsig_non_zero_flag, message: "flag value is neither a literal 0 nor a named value", offset: 10, ranges: []}
  warnings: []
