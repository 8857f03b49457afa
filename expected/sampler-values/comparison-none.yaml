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
      comparison_func: COMPARISON_NONE
      border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
      min_lod: 0.0
      max_lod: 3.4028235e+38
      flags: []
      visibility: SHADER_VISIBILITY_ALL
  blob: "020000000000000018000000010000001800000000000000550000000100000001000000010000000000000010000000000000000200000000000000ffff7f7f000000000000000000000000"
  warnings: []
dxc-1.6:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-address-mode, message: "Unexpected texture address mode value: 'COMPARISON_NONE'.", at: "1:2"}
  warnings: []
dxc-1.8:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-address-mode, message: "Unexpected texture address mode value: 'COMPARISON_NONE'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of comparisonFunc", offset: 33, ranges: []}
  warnings: []
