dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected ')'"}
  - {severity: note, message: "to match this '('"}
  warnings: []
