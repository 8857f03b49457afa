dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-invalid-universal-name, message: "invalid universal character", at: "1:24"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_ucn_escape_invalid, message: "invalid universal character", at: "1:24", ranges: ["1:24-1:37"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:35", ranges: []}
  warnings: []
