dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-empty-subobject, message: "empty string not expected here"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'"}
  warnings: []
