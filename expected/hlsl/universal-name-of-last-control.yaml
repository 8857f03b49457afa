dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-universal-control, message: "universal character name refers to a control character", at: "1:24"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_either, message: "expected end of stream or ','", at: "1:23", ranges: []}
  warnings: []
