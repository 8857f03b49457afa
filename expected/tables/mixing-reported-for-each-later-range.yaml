dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-mixed-table, message: "Samplers cannot be mixed with other resource types in a descriptor table (root parameter [0]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_mixed_resources, message: "sampler and non-sampler resource mixed in descriptor table", offset: 25, ranges: []}
  - {severity: error, id: err_hlsl_invalid_mixed_resources, message: "sampler and non-sampler resource mixed in descriptor table", offset: 38, ranges: []}
  warnings: []
