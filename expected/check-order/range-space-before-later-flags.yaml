dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-reserved-range-space, message: "Root parameter [0] descriptor table entry [0] specifies RegisterSpace=0xfffffff0, which is invalid since RegisterSpace values in the range [0xfffffff0,0xffffffff] are reserved for system use.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967279]", offset: 16, ranges: []}
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 43, ranges: []}
  warnings: []
