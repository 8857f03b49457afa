dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-no-comparison, message: "Static sampler: ComparisonFunc unrecognized.", at: "1:2"}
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
