dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-escape-too-large, message: "hex escape sequence out of range", at: "1:25"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_escape_too_large, message: "hex escape sequence out of range", at: "1:25", ranges: ["1:25-1:32"]}
  - {severity: error, id: err_unevaluated_string_invalid_escape_sequence, message: "invalid escape sequence '\\x20CB' in an unevaluated string literal", at: "1:25", ranges: ["1:25-1:32"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:37", ranges: []}
  warnings: []
