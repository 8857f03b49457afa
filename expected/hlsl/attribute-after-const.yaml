dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'RootSignature'", at: "1:8"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_undeclared_var_use, message: "use of undeclared identifier 'RootSignature'", at: "1:8", ranges: ["1:8-1:21"]}
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:34", ranges: []}
  warnings: []
