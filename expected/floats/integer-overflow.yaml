dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '4294967296'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_overflow, message: "integer literal is too large to be represented as a 32-bit signed integer type", offset: 25, ranges: []}
  warnings: []
