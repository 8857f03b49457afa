dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4619, message: "Root descriptor flags cannot be specified for root_sig_1_0"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  warnings: []
