dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-register-overflow, message: "Overflow for shader register range: BaseShaderRegister=4294967294, NumDescriptor=3; (descriptor table slot [1], root parameter [0]).", at: "1:2"}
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
      - {type: CBV, register: 0, space: 0, num_descriptors: 1, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: SRV, register: 4294967294, space: 0, num_descriptors: 3, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
      - {type: UAV, register: 4294967294, space: 0, num_descriptors: 3, offset: append, flags: [DATA_VOLATILE]}
    static_samplers: []
  back_end:
    status: rejected
    message: "Overflow for shader register range: SRV(register=4294967294, space=0)\nOverflow for shader register range: SRV(register=4294967294, space=0)\nOverflow for shader register range: SRV(register=4294967294, space=0)"
  warnings: []
