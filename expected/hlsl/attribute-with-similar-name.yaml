dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'MyRootSignature'"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute"}
  warnings: ["unknown attribute 'MyRootSignature' ignored; did you mean 'RootSignature'? [-Wunknown-attributes]"]
