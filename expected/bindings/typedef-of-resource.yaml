dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-texture-on-root-descriptor, message: "A Shader is declaring a resource object as a texture using a register mapped to a root descriptor SRV (RegisterSpace=0, ShaderRegister=3).  SRV or UAV root descriptors can only be Raw or Structured buffers.", at: none}
  warnings: []
