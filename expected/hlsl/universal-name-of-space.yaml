dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-universal-name, message: "character ' ' cannot be specified by a universal character name", at: "1:25"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000020000001800000000000000480000000000000002000000000000003000000003000000000000003c000000010000000000000004000000000000000000000004000000"
  warnings: []
