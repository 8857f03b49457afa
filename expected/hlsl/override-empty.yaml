dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers: []
  blob: "020000000000000018000000000000001800000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_lexing_string, message: "failure when lexing a string literal", at: none, ranges: []}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:9", ranges: []}
  warnings: []
