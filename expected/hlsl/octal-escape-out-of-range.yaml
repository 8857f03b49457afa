dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-escape-too-large, message: "octal escape sequence out of range", at: "1:24"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_escape_too_large, message: "octal escape sequence out of range", at: "1:24", ranges: ["1:24-1:31"]}
  - {severity: error, id: err_unevaluated_string_invalid_escape_sequence, message: "invalid escape sequence '\\440' in an unevaluated string literal", at: "1:24", ranges: ["1:24-1:31"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:29", ranges: []}
  warnings: []
