dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-filter, message: "Unexpected filter value: '21'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of filter", offset: 25, ranges: []}
  warnings: []
