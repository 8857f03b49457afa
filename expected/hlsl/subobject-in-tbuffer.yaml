dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-scope, message: "subobject declaration may only appear in global scope", at: "1:17"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "1:17", ranges: []}
  warnings: []
