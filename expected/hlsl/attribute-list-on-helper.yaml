dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-expected-bracket, message: "expected ']'"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
