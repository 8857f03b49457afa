dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-ray-tracing-attribute, message: "root signature attribute not supported for raytracing entry functions", at: "3:2"}
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
