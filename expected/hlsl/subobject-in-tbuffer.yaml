dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-scope, message: "subobject declaration may only appear in global scope"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'"}
  warnings: []
