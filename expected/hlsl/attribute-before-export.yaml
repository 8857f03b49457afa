dxc:
  status: dropped
  diagnostics: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected unqualified-id"}
