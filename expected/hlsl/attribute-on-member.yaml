dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-off-function, message: "attribute is valid only on functions", at: "1:17"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_attribute_wrong_decl_type_str, message: "'RootSignature' attribute only applies to 'function'", at: "1:17", ranges: []}
  warnings: []
