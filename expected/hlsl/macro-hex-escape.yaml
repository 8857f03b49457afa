dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-comma, message: "Expected ',', found: '\\x20'", at: "1:9"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unevaluated_string_invalid_escape_sequence, message: "invalid escape sequence '\\x20' in an unevaluated string literal", at: "1:20", ranges: ["1:20-1:25"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:9", ranges: []}
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined", at: none, ranges: []}
  warnings: []
