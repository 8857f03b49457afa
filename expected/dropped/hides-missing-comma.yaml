dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Expected float, found token ')'"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
