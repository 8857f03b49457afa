dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-unbound-resource, message: "Shader SRV descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3) is not fully bound in root signature.", at: none}
  warnings: []
