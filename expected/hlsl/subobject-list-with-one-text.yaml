dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-uninitialized, message: "subobject needs to be initialized", at: "2:1"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
