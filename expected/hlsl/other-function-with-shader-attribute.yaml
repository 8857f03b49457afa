dxc:
  status: dropped
  diagnostics: []
  warnings: []
clang:
  status: dropped
  diagnostics: []
  warnings: []
