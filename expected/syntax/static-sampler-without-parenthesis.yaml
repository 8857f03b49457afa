dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token ''"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_after, message: "expected '(' after StaticSampler", offset: 0}
  warnings: []
