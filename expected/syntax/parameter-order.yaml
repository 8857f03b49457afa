dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: UAV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: []}
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000400000018000000000000008c0000000000000004000000000000004800000001000000000000005400000000000000000000006000000002000000000000008000000000000000000000000000000000000000000000000100000001000000680000000000000001000000000000000000000000000000ffffffff010000000000000000000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: UAV, register: 0, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - {type: CBV, register: 1, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000400000018000000000000008c0000000000000004000000000000004800000001000000000000005400000000000000000000006000000002000000000000008000000000000000000000000200000000000000000000000100000001000000680000000000000001000000000000000000000004000000ffffffff010000000000000004000000"
  warnings: []
