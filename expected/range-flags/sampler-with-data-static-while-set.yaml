dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-sampler-data-flags, message: "Sampler descriptor ranges can't specify DATA_* flags since there is no data pointed to by samplers (descriptor range flags 4).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 16, ranges: []}
  warnings: []
