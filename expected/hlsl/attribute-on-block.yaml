dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-on-statement, message: "'RootSignature' attribute cannot be applied to a statement", at: "2:4"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_decl_attribute_invalid_on_stmt, message: "'RootSignature' attribute cannot be applied to a statement", at: "2:4", ranges: ["2:30-2:31"]}
  warnings: []
