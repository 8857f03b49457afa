dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '1e999'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_overflow, message: "float literal is too large to be represented as a float type", offset: 25, ranges: []}
  warnings: []
