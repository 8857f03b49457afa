dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected string literal as argument of 'RootSignature' attribute"}
  warnings: []
