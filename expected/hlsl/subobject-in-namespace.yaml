dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-scope, message: "subobject declaration may only appear in global scope", at: "1:20"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:20", ranges: []}
  warnings: []
