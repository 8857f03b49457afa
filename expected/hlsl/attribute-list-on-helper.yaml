dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-expected-bracket, message: "expected ']'", at: "1:26"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
