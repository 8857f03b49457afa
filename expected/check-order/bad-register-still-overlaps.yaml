dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type CBV (root parameter [1], visibility ALL) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 0, ranges: []}
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 18, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges b[4294967295;unbounded) and b[4294967295;unbounded) overlap within space = 0 and visibility = All", offset: 18, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 0, ranges: []}
  warnings: []
