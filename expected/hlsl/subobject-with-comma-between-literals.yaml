dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-element-count, message: "too many elements in subobject initialization (expected 1 element, have 2)", at: "1:29"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:1", ranges: []}
  warnings: []
