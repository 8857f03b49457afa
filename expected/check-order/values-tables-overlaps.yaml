dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [1], visibility ALL) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [0, 4294967294]", offset: 57, ranges: []}
  - {severity: error, id: err_hlsl_invalid_mixed_resources, message: "sampler and non-sampler resource mixed in descriptor table", offset: 43, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;0] and t[0;0] overlap within space = 0 and visibility = All", offset: 9, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 0, ranges: []}
  warnings: []
