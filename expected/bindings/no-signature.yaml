dxc:
  status: dropped
  diagnostics: []
  warnings: []
