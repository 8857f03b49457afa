dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token ''000)'", at: "1:2"}
  warnings: []
clang:
  status: hung
  diagnostics:
  - {severity: error, id: err_expected_either, message: "expected ')' or ','", offset: 13, ranges: []}
  warnings: []
