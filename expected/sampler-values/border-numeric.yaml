dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-border-color, message: "Unexpected border color value: '1.0'.", at: "1:2"}
  warnings: []
dxc-1.6:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-address-mode, message: "Unexpected texture address mode value: '1.0'.", at: "1:2"}
  warnings: []
dxc-1.8:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-address-mode, message: "Unexpected texture address mode value: '1.0'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of borderColor", offset: 30, ranges: []}
  warnings: []
