dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'f'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_suffix_constant, message: "invalid suffix 'ff' on floating constant", offset: 27, ranges: []}
  warnings: []
