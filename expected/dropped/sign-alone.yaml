dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-expected-float, message: "Expected float, found token '-ipLODBias'", at: "1:2"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
