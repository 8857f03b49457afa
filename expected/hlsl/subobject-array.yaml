dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-array, message: "type mismatch"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'"}
  warnings: []
