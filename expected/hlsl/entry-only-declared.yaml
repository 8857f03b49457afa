dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-missing-entry-point, message: "missing entry point definition", at: none}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges b[1;1] and b[1;1] overlap within space = 0 and visibility = All", at: "1:26", ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", at: "1:17", ranges: []}
  warnings: []
