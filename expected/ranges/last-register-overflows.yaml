dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-register-overflow, message: "Overflow for shader register range: BaseShaderRegister=4294967294, NumDescriptor=3; (descriptor table slot [0], root parameter [0]).", at: "1:2"}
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
      - {type: SRV, register: 4294967294, space: 0, num_descriptors: 3, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    static_samplers: []
  back_end:
    status: rejected
    message: "Overflow for shader register range: SRV(register=4294967294, space=0)"
  warnings: []
