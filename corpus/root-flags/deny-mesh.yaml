about: DENY_MESH_SHADER_ROOT_ACCESS sets root flag 0x200 and no other.
source: RootFlags(DENY_MESH_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_MESH_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_MESH_SHADER_ROOT_ACCESS]}}
