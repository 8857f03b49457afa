dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-register-overflow, message: "Overflow for shader register range: BaseShaderRegister=4294967294, NumDescriptor=3; (descriptor table slot [0], root parameter [1]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_resource_range_overlap, message: "resource ranges b[4294967294;0] and b[0;unbounded) overlap within space = 0 and visibility = All", offset: 68, ranges: []}
  - {severity: note, id: note_hlsl_resource_range_here, message: "overlapping resource range here", offset: 16, ranges: []}
  warnings: []
