dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-argument-count, message: "'RootSignature' attribute takes one argument", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_expected_string_literal, message: "expected string literal as argument of 'RootSignature' attribute", at: "1:16", ranges: []}
  warnings: []
