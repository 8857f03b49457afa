dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute cannot be applied to a statement"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute cannot be applied to a statement"}
  warnings: []
