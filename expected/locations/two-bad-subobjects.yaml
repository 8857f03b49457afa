dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type CBV (root parameter [1], visibility ALL) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:30"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:1", ranges: []}
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "2:1", ranges: []}
  warnings: []
