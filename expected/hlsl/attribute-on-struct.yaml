dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-not-allowed, message: "an attribute list cannot appear here"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_attribute_wrong_decl_type_str, message: "'RootSignature' attribute only applies to 'function'"}
  warnings: []
