dxc:
  status: dropped
  diagnostics: []
clang:
  status: dropped
  diagnostics: []
