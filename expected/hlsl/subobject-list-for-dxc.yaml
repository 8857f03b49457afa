dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
