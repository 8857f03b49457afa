dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '16'", at: "1:2"}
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
      min_lod: 0.1
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  back_end:
    status: accepted
    blob: "0200000000000000180000000100000018000000000000005500000001000000010000000100000000000000100000000400000002000000cdcccc3dffff7f7f000000000000000000000000"
  warnings: []
