dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-address-mode, message: "Unexpected texture address mode value: 'WRAP'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of addressV", offset: 27, ranges: []}
  warnings: []
