dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-numeric-range-flags, message: "Descriptor range flag values can only be 0 or flag enum values, found: '1'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsig_non_zero_flag, message: "flag value is neither a literal 0 nor a named value", offset: 30, ranges: []}
  warnings: []
