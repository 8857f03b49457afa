dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-append-after-unbounded, message: "Cannot append range with implicit lower bound after an unbounded range (descriptor table slot [1], root parameter [0]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_offset_overflow, message: "descriptor range offset overflows [4294967296, 4294967296]", offset: 62, ranges: []}
  warnings: []
