dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-register-overflow, message: "Overflow for shader register range: BaseShaderRegister=5, NumDescriptor=4294967294; (descriptor table slot [0], root parameter [1]).", at: "1:2"}
  warnings: []
clang:
  status: crashed
  diagnostics: []
  undefined: true
  warnings: []
