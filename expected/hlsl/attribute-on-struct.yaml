dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-not-allowed, message: "an attribute list cannot appear here", at: "1:1"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_attribute_wrong_decl_type_str, message: "'RootSignature' attribute only applies to 'function'", at: "1:2", ranges: []}
  warnings: []
