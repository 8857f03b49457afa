dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-volatile-with-static, message: "Descriptor range flags cannot specify DESCRIPTORS_VOLATILE with the DATA_STATIC flag at the same time (descriptor range flags 9). DATA_STATIC_WHILE_SET_AT_EXECUTE is fine to combine with DESCRIPTORS_VOLATILE, since DESCRIPTORS_VOLATILE still requires descriptors don't change during execution.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_flag, message: "invalid flags for version 1.1", offset: 25, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;0] and t[0;0] overlap within space = 0 and visibility = All", offset: 25, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 16, ranges: []}
  warnings: []
