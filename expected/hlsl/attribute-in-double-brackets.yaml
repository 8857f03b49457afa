dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument", at: "1:3"}
  warnings: []
clang:
  status: crashed
  diagnostics: []
  warnings: []
