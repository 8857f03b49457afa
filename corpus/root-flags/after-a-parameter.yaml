about: RootFlags need not come first.
source: CBV(b0), RootFlags(DENY_MESH_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_MESH_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_MESH_SHADER_ROOT_ACCESS]}}
