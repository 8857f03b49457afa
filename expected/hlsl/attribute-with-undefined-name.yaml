dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "use of undeclared identifier 'SIGNATURE'"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "expected string literal as argument of 'RootSignature' attribute"}
  warnings: ["unknown attribute 'SIGNATURE' ignored [-Wunknown-attributes]"]
