dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 2, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "02000000020000001800000000000000480000000000000002000000000000003000000002000000000000003c000000010000000000000000000000020000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "2:9", ranges: []}
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined", at: none, ranges: []}
  warnings: []
