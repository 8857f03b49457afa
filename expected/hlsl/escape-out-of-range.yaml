dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "hex escape sequence out of range"}
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "hex escape sequence out of range"}
  - {severity: error, message: "expected string literal as argument of 'RootSignature' attribute"}
