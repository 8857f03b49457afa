dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-filter, message: "Unexpected filter value: 'FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of filter", offset: 25, ranges: []}
  warnings: []
