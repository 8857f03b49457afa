dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-without-braces, message: "cannot initialize a variable of type 'LocalRootSignature' with an lvalue of type 'literal string'", at: "1:20"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "1:1", ranges: []}
  warnings: []
