dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "attribute 'RootSignature' must have a string literal argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected string literal as argument of 'RootSignature' attribute"}
  - {severity: error, message: "expected ']'"}
  - {severity: note, message: "to match this '['"}
  - {severity: error, message: "expected unqualified-id"}
  warnings: []
