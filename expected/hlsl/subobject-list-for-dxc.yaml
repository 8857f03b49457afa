dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'", at: "2:52"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
