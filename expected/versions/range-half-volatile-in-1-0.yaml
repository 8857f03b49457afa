dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4620, id: dxc-range-flags-in-1-0, message: "Descriptor range flags cannot be specified for root_sig_1_0", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.0", offset: 16, ranges: []}
  warnings: []
