dxc:
  status: unsupported
  diagnostics: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.2", offset: 16}
