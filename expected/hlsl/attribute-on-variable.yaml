dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "attribute is valid only on functions"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "'RootSignature' attribute only applies to 'function'"}
  warnings: []
