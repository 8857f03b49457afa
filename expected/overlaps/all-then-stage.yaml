dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [1], visibility PIXEL) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[0;0] and t[0;0] overlap within space = 0 and visibility = Pixel", offset: 9, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 0, ranges: []}
  warnings: []
