dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-append-after-unbounded, message: "Cannot append range with implicit lower bound after an unbounded range (descriptor table slot [1], root parameter [0]).", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: CBV, register: 0, space: 0, num_descriptors: 2, offset: 4294967294, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: SRV, register: 0, space: 0, num_descriptors: unbounded, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    static_samplers: []
  back_end:
    status: accepted
    blob: "020000000100000018000000000000005c00000000000000000000000000000024000000020000002c0000000200000002000000000000000000000004000000feffffff00000000ffffffff000000000000000004000000ffffffff"
  warnings: []
