dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute cannot be applied to a statement"}
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute cannot be applied to a statement"}
