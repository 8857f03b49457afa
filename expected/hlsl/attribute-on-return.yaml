dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-on-statement, message: "'RootSignature' attribute cannot be applied to a statement", at: "1:17"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_decl_attribute_invalid_on_stmt, message: "'RootSignature' attribute cannot be applied to a statement", at: "1:17", ranges: ["1:43-1:49"]}
  warnings: []
