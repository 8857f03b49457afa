dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected token 'xx'"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
