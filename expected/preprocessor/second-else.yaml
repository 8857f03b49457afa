dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else", at: "4:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "#else after #else", at: "4:2", ranges: []}
  warnings: []
