dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '-1e-400'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_underflow, message: "float literal has a magnitude that is too small to be represented as a float type", offset: 30, ranges: []}
  warnings: []
