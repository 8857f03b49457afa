dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-array, message: "type mismatch"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
