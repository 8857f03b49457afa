dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '.5'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_suffix_constant, message: "invalid suffix '.5' on floating constant", at: "1:45", ranges: []}
  warnings: []
