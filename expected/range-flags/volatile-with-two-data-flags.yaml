dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-range-data-flags, message: "Descriptor range flags cannot specify more than one DATA_* flag at a time (descriptor range flags 11).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 16, ranges: []}
  warnings: []
