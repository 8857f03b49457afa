dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token 'flags'", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters: []
    static_samplers:
    - register: 0
      space: 0
      filter: FILTER_MIN_MAG_MIP_POINT
      address_u: TEXTURE_ADDRESS_CLAMP
      address_v: TEXTURE_ADDRESS_CLAMP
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
    status: rejected
    message: "Invalid value for Static Sampler Flag: 2"
  warnings: []
