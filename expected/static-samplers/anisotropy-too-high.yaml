dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-max-anisotropy, message: "Static sampler: MaxAnisotropy must be in the range [0 to 16].  17 specified.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 16]", offset: 0, ranges: []}
  warnings: []
