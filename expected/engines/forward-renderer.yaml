dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT, DENY_HULL_SHADER_ROOT_ACCESS, DENY_DOMAIN_SHADER_ROOT_ACCESS]
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_VERTEX}
    - {type: CBV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_PIXEL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_PIXEL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 6, offset: append, flags: []}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_PIXEL
      ranges:
      - {type: SRV, register: 10, space: 0, num_descriptors: 4, offset: append, flags: []}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 20, space: 0, flags: [], visibility: SHADER_VISIBILITY_VERTEX}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_ANISOTROPIC
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 8
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
    - register: 1
      space: 0
      filter: FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_GREATER_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
  blob: "02000000060000001800000002000000d00000000d00000002000000010000006000000002000000050000006c0000000000000005000000780000000000000005000000980000000100000000000000b80000000300000001000000c400000000000000000000000000000000000000000000000000000001000000800000000000000006000000000000000000000000000000ffffffff01000000a000000000000000040000000a0000000000000000000000ffffffff010000000000000002000000140000000000000000000000550000000100000001000000010000000000000008000000040000000200000000000000ffff7f7f000000000000000005000000940000000300000003000000010000000000000010000000070000000200000000000000ffff7f7f010000000000000005000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT, DENY_HULL_SHADER_ROOT_ACCESS, DENY_DOMAIN_SHADER_ROOT_ACCESS]
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_VERTEX}
    - {type: CBV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_PIXEL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_PIXEL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 6, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_PIXEL
      ranges:
      - {type: SRV, register: 10, space: 0, num_descriptors: 4, offset: append, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 20, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_VERTEX}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_ANISOTROPIC
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 8
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
    - register: 1
      space: 0
      filter: FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_GREATER_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
  back_end:
    status: accepted
    blob: "02000000060000001800000002000000d00000000d00000002000000010000006000000002000000050000006c0000000000000005000000780000000000000005000000980000000100000000000000b80000000300000001000000c400000000000000000000000400000000000000000000000400000001000000800000000000000006000000000000000000000004000000ffffffff01000000a000000000000000040000000a0000000000000004000000ffffffff010000000000000002000000140000000000000004000000550000000100000001000000010000000000000008000000040000000200000000000000ffff7f7f000000000000000005000000940000000300000003000000010000000000000010000000070000000200000000000000ffff7f7f010000000000000005000000"
  warnings: []
