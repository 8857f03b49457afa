dxc:
  status: dropped
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected unqualified-id"}
  warnings: []
