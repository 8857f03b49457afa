dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4619, id: dxc-descriptor-flags-in-1-0, message: "Root descriptor flags cannot be specified for root_sig_1_0", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.0", offset: 0, ranges: []}
  warnings: []
