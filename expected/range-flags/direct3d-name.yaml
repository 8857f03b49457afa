dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-range-flag, message: "Expected a descriptor range flag value, found: 'D3D12_DESCRIPTOR_RANGE_FLAG_DATA_STATIC'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of flags", offset: 30, ranges: []}
  warnings: []
