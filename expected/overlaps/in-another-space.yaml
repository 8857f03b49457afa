dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type UAV (root parameter [1], visibility ALL, descriptor table slot [0]) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges u[1;1] and u[0;unbounded) overlap within space = 2 and visibility = All", offset: 0, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 34, ranges: []}
  warnings: []
