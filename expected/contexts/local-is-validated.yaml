dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-overlap, message: "Shader register range of type CBV (root parameter [1], visibility ALL) overlaps with another shader register range (root parameter [0], visibility ALL).", at: "1:26"}
  warnings: []
clang:
  status: unsupported
  diagnostics: []
  warnings: []
