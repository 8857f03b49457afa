dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-expected-bracket, message: "expected ')'", at: "1:25"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected, message: "expected ')'", at: "1:25", ranges: []}
  - {severity: note, id: note_matching, message: "to match this '('", at: "1:15", ranges: []}
  warnings: []
