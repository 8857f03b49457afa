dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-unbound-resource, message: "Shader CBV descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=0) is not fully bound in root signature.", at: none}
  warnings: []
