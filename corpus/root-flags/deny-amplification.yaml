about: DENY_AMPLIFICATION_SHADER_ROOT_ACCESS sets root flag 0x100 and no other.
source: RootFlags(DENY_AMPLIFICATION_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_AMPLIFICATION_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_AMPLIFICATION_SHADER_ROOT_ACCESS]}}
