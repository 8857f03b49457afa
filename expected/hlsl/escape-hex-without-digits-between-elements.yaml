dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-escape-without-digits, message: "\\x used with no following hex digits", at: "1:24"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hex_escape_no_digits, message: "\\x used with no following hex digits", at: "1:24", ranges: ["1:24-1:29"]}
  - {severity: error, id: err_expected_either, message: "expected end of stream or ','", at: "1:23", ranges: []}
  warnings: []
