dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-not-a-string, message: "attribute 'RootSignature' must have a string literal argument", at: "1:16"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:16", ranges: []}
  - {severity: error, id: err_expected, message: "expected ']'", at: "1:21", ranges: []}
  - {severity: note, id: note_matching, message: "to match this '['", at: "1:1", ranges: []}
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id", at: "1:21", ranges: []}
  warnings: []
