dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-uninitialized, message: "subobject needs to be initialized"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
