dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'e1'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_suffix_constant, message: "invalid suffix 'e1' on floating constant", offset: 28, ranges: []}
  warnings: []
