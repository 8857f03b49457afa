dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-element-count, message: "too many elements in subobject initialization (expected 1 element, have 3)", at: "1:26"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "1:1", ranges: []}
  warnings: []
