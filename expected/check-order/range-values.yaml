dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-zero-descriptors, message: "NumDescriptors cannot be 0 (descriptor table slot [0], root parameter [0]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 16, ranges: []}
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967279]", offset: 16, ranges: []}
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [1, 4294967294]", offset: 16, ranges: []}
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 16, ranges: []}
  warnings: []
