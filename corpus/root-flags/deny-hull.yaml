about: DENY_HULL_SHADER_ROOT_ACCESS sets root flag 0x4 and no other.
source: RootFlags(DENY_HULL_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_HULL_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_HULL_SHADER_ROOT_ACCESS]}}
