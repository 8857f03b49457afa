dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-subobject-array, message: "type mismatch", at: "2:54"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
