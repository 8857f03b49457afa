dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-ray-tracing-attribute, message: "root signature attribute not supported for raytracing entry functions"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
