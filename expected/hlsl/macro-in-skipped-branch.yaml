dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undefined-macro, message: "undeclared identifier RS"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined"}
  warnings: []
