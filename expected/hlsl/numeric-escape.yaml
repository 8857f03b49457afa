dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000000000000020000000000000024000000010000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unevaluated_string_invalid_escape_sequence, message: "invalid escape sequence '\\x31' in an unevaluated string literal", at: "1:22", ranges: ["1:22-1:27"]}
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:28", ranges: []}
  warnings: []
