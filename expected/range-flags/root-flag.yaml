dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-range-flag, message: "Expected a descriptor range flag value, found: 'ALLOW_STREAM_OUTPUT'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of flags", offset: 30, ranges: []}
  warnings: []
