dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers:
    - register: 1
      space: 6
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_MIRROR
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_BORDER
      mip_lod_bias: 2.0
      max_anisotropy: 3
      comparison_func: COMPARISON_NEVER
      border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK
      min_lod: 4.0
      max_lod: 5.0
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
  blob: "0200000000000000180000000100000018000000000000000000000002000000030000000400000000000040030000000100000001000000000080400000a040010000000600000005000000"
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers:
    - register: 1
      space: 6
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_MIRROR
      address_v: TEXTURE_ADDRESS_CLAMP
      address_w: TEXTURE_ADDRESS_BORDER
      mip_lod_bias: 2.0
      max_anisotropy: 3
      comparison_func: COMPARISON_NEVER
      border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK
      min_lod: 4.0
      max_lod: 5.0
      flags: []
      visibility: SHADER_VISIBILITY_PIXEL
  back_end:
    status: accepted
    blob: "0200000000000000180000000100000018000000000000000000000002000000030000000400000000000040030000000100000001000000000080400000a040010000000600000005000000"
  warnings: []
