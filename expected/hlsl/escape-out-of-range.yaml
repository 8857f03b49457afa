dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "hex escape sequence out of range"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "hex escape sequence out of range"}
  - {severity: error, message: "invalid escape sequence '\\x131' in an unevaluated string literal"}
  - {severity: error, message: "expected string literal as argument of 'RootSignature' attribute"}
  warnings: []
