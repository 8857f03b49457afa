dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.2"
    flags: []
    parameters: []
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_BORDER
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 0.0
      flags: [NON_NORMALIZED_COORDINATES]
      visibility: SHADER_VISIBILITY_ALL
  back_end:
    status: accepted
    blob: "0300000000000000180000000100000018000000000000000000000003000000040000000100000000000000100000000400000002000000000000000000000000000000000000000000000002000000"
  warnings: []
