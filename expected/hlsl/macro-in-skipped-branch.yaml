dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-undefined-macro, message: "undeclared identifier RS", at: "3:7"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_rootsignature_entry, message: "rootsignature specified as target environment but entry, RS, was not defined", at: none, ranges: []}
  warnings: []
