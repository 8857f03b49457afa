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
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "<command line>:9", ranges: []}
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined", at: none, ranges: []}
  warnings: []
