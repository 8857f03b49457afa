dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_ANISOTROPIC
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 1.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  blob: "02000000000000001800000001000000180000000000000055000000010000000100000001000000000000001000000004000000020000000000803fffff7f7f000000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_digit, message: "invalid digit 'f' in decimal constant", offset: 26, ranges: []}
  warnings: []
