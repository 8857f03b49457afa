dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else"}
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else"}
