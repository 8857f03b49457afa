dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Expected float, found token 'FLT_MAX'"}
clang:
  status: dropped
  diagnostics: []
