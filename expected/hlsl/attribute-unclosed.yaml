dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-expected-bracket, message: "expected ']'", at: "1:26"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected, message: "expected ']'", at: "2:37", ranges: []}
  - {severity: note, id: note_matching, message: "to match this '['", at: "1:1", ranges: []}
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "2:37", ranges: []}
  warnings: []
