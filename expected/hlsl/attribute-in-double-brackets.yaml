dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute takes one argument"}
clang:
  status: crashed
  diagnostics: []
