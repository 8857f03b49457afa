dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type CBV (root parameter [1], visibility ALL, descriptor table slot [0]) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges b[4294967294;unbounded) and b[4294967294;4294967294] overlap within space = 0 and visibility = All", offset: 34, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 0, ranges: []}
  warnings: []
