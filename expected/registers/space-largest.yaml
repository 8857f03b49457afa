dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 4294967279, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "02000000010000001800000000000000300000000000000002000000000000002400000000000000efffffff00000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 4294967279, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000010000001800000000000000300000000000000002000000000000002400000000000000efffffff04000000"
  warnings: []
