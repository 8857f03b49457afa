dxc:
  status: dropped
  diagnostics: []
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:28", ranges: []}
  warnings: []
