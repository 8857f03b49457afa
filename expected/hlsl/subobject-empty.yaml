dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "empty string not expected here"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "unknown type name 'GlobalRootSignature'"}
  warnings: []
