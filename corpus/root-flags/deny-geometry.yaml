about: DENY_GEOMETRY_SHADER_ROOT_ACCESS sets root flag 0x10 and no other.
source: RootFlags(DENY_GEOMETRY_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_GEOMETRY_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_GEOMETRY_SHADER_ROOT_ACCESS]}}
