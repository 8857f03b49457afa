dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type SRV (root parameter [5], visibility ALL, descriptor table slot [1]) overlaps with another shader register range (root parameter[4], visibility ALL, descriptor table slot [1]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges t[16;19] and t[8;16] overlap within space = 0 and visibility = Pixel", offset: 359, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 270, ranges: []}
  warnings: []
