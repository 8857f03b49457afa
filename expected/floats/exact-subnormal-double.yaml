dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '7080776730054428006192688859410565388996766001165239805073721291818035960782523471251867104187625403325308329079474360245589984'", at: "1:2"}
  undefined: true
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
      filter: FILTER_ANISOTROPIC
      address_u: TEXTURE_ADDRESS_WRAP
      address_v: TEXTURE_ADDRESS_WRAP
      address_w: TEXTURE_ADDRESS_WRAP
      mip_lod_bias: 0.0
      max_anisotropy: 16
      comparison_func: COMPARISON_LESS_EQUAL
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  back_end:
    status: accepted
    blob: "020000000000000018000000010000001800000000000000550000000100000001000000010000000000000010000000040000000200000000000000ffff7f7f000000000000000000000000"
  warnings: []
