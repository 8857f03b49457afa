dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-comma, message: "Expected ',', found: '//c'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_either, message: "expected end of stream or ','", offset: 6, ranges: []}
  warnings: []
