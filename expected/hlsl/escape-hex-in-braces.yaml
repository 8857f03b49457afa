dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-escape-without-digits, message: "\\x used with no following hex digits", at: "1:22"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unevaluated_string_invalid_escape_sequence, message: "invalid escape sequence '\\x{31}' in an unevaluated string literal", at: "1:22", ranges: ["1:22-1:29"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:30", ranges: []}
  warnings: []
