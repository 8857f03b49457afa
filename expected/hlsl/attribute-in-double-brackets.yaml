dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: crashed
  diagnostics: []
  warnings: []
