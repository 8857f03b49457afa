dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-off-function, message: "attribute is valid only on functions", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:28", ranges: []}
  warnings: []
