dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'MyRootSignature'", at: "1:16"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:16", ranges: []}
  warnings: ["unknown attribute 'MyRootSignature' ignored; did you mean 'RootSignature'? [-Wunknown-attributes]"]
