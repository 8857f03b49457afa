dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undeclared-identifier, message: "use of undeclared identifier 'RootSignature'", at: "1:9"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_undeclared_var_use, message: "use of undeclared identifier 'RootSignature'", at: "1:9", ranges: ["1:9-1:22"]}
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:35", ranges: []}
  warnings: []
