dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '-2147483649'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_overflow, message: "integer literal is too large to be represented as a 32-bit  integer type", offset: 26, ranges: []}
  warnings: []
