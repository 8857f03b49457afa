dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-uninitialized, message: "subobject needs to be initialized", at: "1:1"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:8", ranges: []}
  warnings: []
