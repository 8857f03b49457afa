dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-descriptor-data-flags, message: "Root descriptor flags cannot specify more than one DATA_* flag at a time (root descriptor flags 2).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 0, ranges: []}
  warnings: []
