dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-array, message: "type mismatch", at: "1:29"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:1", ranges: []}
  warnings: []
