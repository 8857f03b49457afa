dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 1, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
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
  blob: "020000000100000018000000010000003000000000000000020000000000000024000000010000000000000000000000550000000100000001000000010000000000000010000000040000000200000000000000ffff7f7f000000000000000000000000"
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: ext_reserved_user_defined_literal, message: "invalid suffix on literal; C++11 requires a space between literal and identifier [-Wreserved-user-defined-literal]", at: "2:21", ranges: []}
  warnings: []
