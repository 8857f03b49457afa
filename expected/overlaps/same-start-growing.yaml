dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [0], visibility ALL, descriptor table slot [1]) overlaps with another shader register range (root parameter[0], visibility ALL, descriptor table slot [0]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;1] and t[0;0] overlap within space = 0 and visibility = All", offset: 25, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 16, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;2] and t[0;0] overlap within space = 0 and visibility = All", offset: 52, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 16, ranges: []}
  warnings: []
