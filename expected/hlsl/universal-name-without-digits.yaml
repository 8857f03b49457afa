dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-escape-without-digits, message: "\\u used with no following hex digits", at: "1:21"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hex_escape_no_digits, message: "\\u used with no following hex digits", at: "1:21", ranges: ["1:21-1:24"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:25", ranges: []}
  warnings: []
