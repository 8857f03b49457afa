dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected, message: "expected ')'"}
  - {severity: note, id: note_matching, message: "to match this '('"}
  warnings: []
