dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [2], visibility MESH, descriptor table slot [0]) overlaps with another shader register range (root parameter [1], visibility MESH).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;1] and t[0;0] overlap within space = 0 and visibility = Mesh", offset: 69, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 0, ranges: []}
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[1;1] and t[0;1] overlap within space = 0 and visibility = Mesh", offset: 9, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 69, ranges: []}
  warnings: []
