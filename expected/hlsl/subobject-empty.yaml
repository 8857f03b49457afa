dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "empty string not expected here"}
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "unknown type name 'GlobalRootSignature'"}
