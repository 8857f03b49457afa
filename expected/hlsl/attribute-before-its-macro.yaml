dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'RS'"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute"}
  warnings: ["unknown attribute 'RS' ignored [-Wunknown-attributes]"]
