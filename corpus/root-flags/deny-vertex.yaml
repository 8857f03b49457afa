about: DENY_VERTEX_SHADER_ROOT_ACCESS sets root flag 0x2 and no other.
source: RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_VERTEX_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_VERTEX_SHADER_ROOT_ACCESS]}}
