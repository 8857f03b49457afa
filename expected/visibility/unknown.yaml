dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-bad-visibility, message: "Unexpected visibility value: 'SHADER_VISIBILITY_COMPUTE'.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of visibility", offset: 19, ranges: []}
  warnings: []
