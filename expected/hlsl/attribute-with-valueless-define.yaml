dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-not-a-string, message: "attribute 'RootSignature' must have a string literal argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute"}
  - {severity: error, id: err_expected, message: "expected ']'"}
  - {severity: note, id: note_matching, message: "to match this '['"}
  - {severity: error, id: err_expected_unqualified_id, message: "expected unqualified-id"}
  warnings: []
