dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected token 'xx'"}
clang:
  status: dropped
  diagnostics: []
