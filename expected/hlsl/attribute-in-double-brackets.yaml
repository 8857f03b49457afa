dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: crashed
  diagnostics: []
  warnings: []
