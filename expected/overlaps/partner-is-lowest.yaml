dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [3], visibility ALL, descriptor table slot [0]) overlaps with another shader register range (root parameter [1], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[3;3] and t[0;8] overlap within space = 0 and visibility = All", offset: 9, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 43, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[5;5] and t[0;8] overlap within space = 0 and visibility = All", offset: 0, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 43, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[7;7] and t[0;8] overlap within space = 0 and visibility = All", offset: 18, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 43, ranges: []}
  warnings: []
