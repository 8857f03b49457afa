dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '2.2250738585072011e-308'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_number_literal_underflow, message: "float literal has a magnitude that is too small to be represented as a float type", offset: 25, ranges: []}
  warnings: []
