dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [LOCAL_ROOT_SIGNATURE]
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000080000000020000000000000024000000010000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_unknown_typename, message: "unknown type name 'LocalRootSignature'", at: "1:1", ranges: []}
  warnings: []
