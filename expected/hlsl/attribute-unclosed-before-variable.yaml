dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-expected-bracket, message: "expected ']'", at: "1:26"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected, message: "expected ']'", at: "1:36", ranges: []}
  - {severity: note, id: note_matching, message: "to match this '['", at: "1:1", ranges: []}
  warnings: []
