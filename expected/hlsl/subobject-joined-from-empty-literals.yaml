dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-empty-subobject, message: "empty string not expected here", at: "2:30"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "2:1", ranges: []}
  warnings: []
