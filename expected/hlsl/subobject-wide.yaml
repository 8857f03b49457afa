dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-wide-string, message: "non-ASCII string constant is unsupported in HLSL", at: "1:30"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'GlobalRootSignature'", at: "1:1", ranges: []}
  warnings: []
