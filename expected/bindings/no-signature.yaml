dxc:
  status: dropped
  diagnostics: []
