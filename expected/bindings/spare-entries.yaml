dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    - {type: CBV, register: 2, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    - {type: UAV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "02000000030000001800000000000000600000000000000002000000000000003c000000020000000000000048000000040000000000000054000000010000000000000000000000020000000000000000000000000000000000000000000000"
  warnings: []
