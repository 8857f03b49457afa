dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-attribute-not-allowed, message: "an attribute list cannot appear here", at: "1:1"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:28", ranges: []}
  warnings: []
