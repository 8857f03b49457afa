dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-typed-uav-on-root-descriptor, message: "A shader is declaring a typed UAV using a register mapped to a root descriptor UAV (RegisterSpace=1, ShaderRegister=2).  SRV or UAV root descriptors can only be Raw or Structured buffers.", at: none}
  warnings: []
