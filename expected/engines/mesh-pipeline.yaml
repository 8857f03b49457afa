dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [DENY_VERTEX_SHADER_ROOT_ACCESS, CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED, SAMPLER_HEAP_DIRECTLY_INDEXED]
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 3, visibility: SHADER_VISIBILITY_AMPLIFICATION}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_MESH}
    - {type: SRV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_AMPLIFICATION}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_MESH}
    - {type: SRV, register: 1, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_MESH}
    - {type: UAV, register: 0, space: 0, flags: [], visibility: SHADER_VISIBILITY_AMPLIFICATION}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 12.0
      flags: []
      visibility: SHADER_VISIBILITY_AMPLIFICATION
  blob: "02000000070000001800000001000000c0000000020c000002000000000000006c00000001000000060000007800000001000000070000008400000003000000060000009000000003000000070000009c0000000300000007000000a80000000400000006000000b400000000000000000000000000000001000000000000000300000001000000000000000400000000000000000000000000000000000000000000000800000001000000000000000800000000000000000000000000000014010000010000000100000001000000000000001000000004000000020000000000000000004041000000000000000006000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [DENY_VERTEX_SHADER_ROOT_ACCESS, CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED, SAMPLER_HEAP_DIRECTLY_INDEXED]
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 3, visibility: SHADER_VISIBILITY_AMPLIFICATION}
    - {type: RootConstants, register: 1, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_MESH}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_AMPLIFICATION}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_MESH}
    - {type: SRV, register: 1, space: 0, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_MESH}
    - {type: UAV, register: 0, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_AMPLIFICATION}
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 12.0
      flags: []
      visibility: SHADER_VISIBILITY_AMPLIFICATION
  warnings: []
