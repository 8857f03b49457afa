dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-token, message: "Unexpected token '32'", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_invalid_suffix_constant, message: "invalid suffix 'f32' on floating constant", offset: 28, ranges: []}
  warnings: []
