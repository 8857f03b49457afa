dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'xx'", at: "3:5"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "2:1", ranges: []}
  warnings: []
