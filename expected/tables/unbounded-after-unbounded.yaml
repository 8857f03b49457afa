dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-append-after-unbounded, message: "Cannot append range with implicit lower bound after an unbounded range (descriptor table slot [1], root parameter [0]).", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_appending_onto_unbound, message: "offset appends to unbounded descriptor range", offset: 51, ranges: []}
  warnings: []
