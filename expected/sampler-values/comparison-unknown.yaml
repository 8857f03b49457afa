dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected comparison function value: 'NOPE'."}
  warnings: []
dxc-1.6:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected texture address mode value: 'NOPE'."}
  warnings: []
dxc-1.8:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected texture address mode value: 'NOPE'."}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of comparisonFunc", offset: 33}
  warnings: []
