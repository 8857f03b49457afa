dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "undeclared identifier RS"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "rootsignature specified as target environment but entry, RS, was not defined"}
  warnings: []
