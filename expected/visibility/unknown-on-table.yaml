dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, message: "Unexpected visibility value: 'xx'."}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_token, message: "invalid value of visibility", offset: 27}
  warnings: []
