dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-root-flag, message: "Expected a root signature flag value, found: '4294967296'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_overflow, message: "integer literal is too large to be represented as a 32-bit signed integer type", offset: 10, ranges: []}
  - {severity: error, id: err_hlsl_rootsig_non_zero_flag, message: "flag value is neither a literal 0 nor a named value", offset: 10, ranges: []}
  warnings: []
