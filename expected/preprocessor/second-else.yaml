dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else"}
  warnings: []
