dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4619, id: dxc-descriptor-flags-in-1-0, message: "Root descriptor flags cannot be specified for root_sig_1_0", at: "1:2"}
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
  back_end:
    status: accepted
    blob: "010000000100000018000000000000002c000000000000000200000000000000240000000000000000000000"
  warnings: []
