dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '+'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_suffix_constant, message: "invalid suffix '+' on integer constant", offset: 26, ranges: []}
  warnings: []
