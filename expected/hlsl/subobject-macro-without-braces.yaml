dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-without-braces, message: "cannot initialize a variable of type 'GlobalRootSignature' with an lvalue of type 'literal string'", at: "2:21"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "2:1", ranges: []}
  warnings: []
