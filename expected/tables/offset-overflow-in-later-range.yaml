dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-offset-overflow, message: "Overflow for descriptor range (descriptor table slot [1], root parameter [2])", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_offset_overflow, message: "descriptor range offset overflows [4294967293, 4294967296]", offset: 47, ranges: []}
  warnings: []
