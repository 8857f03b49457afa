dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '1epLODBias'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_exponent_has_no_digits, message: "exponent has no digits", offset: 30, ranges: []}
  warnings: []
