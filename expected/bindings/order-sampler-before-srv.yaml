dxc:
  status: rejected
  diagnostics:
  - {severity: error, message: "Shader sampler descriptor range (RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=2) is not fully bound in root signature."}
  warnings: []
