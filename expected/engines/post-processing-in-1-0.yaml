dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 12, visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 8, offset: append, flags: []}
      - {type: UAV, register: 0, space: 0, num_descriptors: 4, offset: append, flags: []}
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_BORDER
      address_v: TEXTURE_ADDRESS_BORDER
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
    - register: 1
      space: 0
      filter: FILTER_MIN_MAG_MIP_LINEAR
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: -0.5
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  blob: "01000000030000001800000002000000800000000000000001000000000000003c00000000000000000000004800000002000000000000007800000000000000000000000c000000020000005000000000000000080000000000000000000000ffffffff01000000040000000000000000000000ffffffff0100000000000000000000000400000004000000010000000000000010000000040000000000000000000000ffff7f7f00000000000000000000000015000000030000000300000001000000000000bf10000000040000000200000000000000ffff7f7f010000000000000000000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.0"
    flags: []
    parameters:
    - {type: RootConstants, register: 0, space: 0, num_32bit_constants: 12, visibility: SHADER_VISIBILITY_ALL}
    - type: DescriptorTable
      visibility: SHADER_VISIBILITY_ALL
      ranges:
      - {type: SRV, register: 0, space: 0, num_descriptors: 8, offset: append, flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}
      - {type: UAV, register: 0, space: 0, num_descriptors: 4, offset: append, flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}
    - {type: CBV, register: 1, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_BORDER
      address_v: TEXTURE_ADDRESS_BORDER
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
    - register: 1
      space: 0
      filter: FILTER_MIN_MAG_MIP_LINEAR
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: -0.5
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  back_end:
    status: accepted
    blob: "01000000030000001800000002000000800000000000000001000000000000003c00000000000000000000004800000002000000000000007800000000000000000000000c000000020000005000000000000000080000000000000000000000ffffffff01000000040000000000000000000000ffffffff0100000000000000000000000400000004000000010000000000000010000000040000000000000000000000ffff7f7f00000000000000000000000015000000030000000300000001000000000000bf10000000040000000200000000000000ffff7f7f010000000000000000000000"
  warnings: []
