dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-register-overflow, message: "Overflow for shader register range: BaseShaderRegister=5, NumDescriptor=4294967294; (descriptor table slot [0], root parameter [0]).", at: "1:2"}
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
      - {type: CBV, register: 5, space: 0, num_descriptors: 4294967294, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - {type: CBV, register: 6, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: rejected
    message: "Overflow for shader register range: CBV(register=5, space=0)"
  warnings: []
