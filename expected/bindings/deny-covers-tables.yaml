dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-stage-denied, message: "Shader has root bindings but root signature uses a DENY flag to disallow root binding access to the shader stage.", at: none}
  warnings: []
