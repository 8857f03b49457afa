dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-counter-on-root-descriptor, message: "A Shader is declaring a structured UAV with counter using a register mapped to a root descriptor UAV (RegisterSpace=0, ShaderRegister=1).  SRV or UAV root descriptors can only be Raw or Structured buffers.", at: none}
  warnings: []
