about: DENY_PIXEL_SHADER_ROOT_ACCESS sets root flag 0x20 and no other.
source: RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_PIXEL_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_PIXEL_SHADER_ROOT_ACCESS]}}
