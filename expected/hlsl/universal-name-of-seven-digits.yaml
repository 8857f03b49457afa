dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-incomplete-universal-name, message: "incomplete universal character name", at: "1:22"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_ucn_escape_incomplete, message: "incomplete universal character name", at: "1:22", ranges: ["1:22-1:32"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:33", ranges: []}
  warnings: []
