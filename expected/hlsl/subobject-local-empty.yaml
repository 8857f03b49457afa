dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-empty-subobject, message: "empty string not expected here", at: "1:27"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "1:1", ranges: []}
  warnings: []
