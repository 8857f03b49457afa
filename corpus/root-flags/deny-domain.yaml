about: DENY_DOMAIN_SHADER_ROOT_ACCESS sets root flag 0x8 and no other.
source: RootFlags(DENY_DOMAIN_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_DOMAIN_SHADER_ROOT_ACCESS]}}
  clang: {fields: {flags: [DENY_DOMAIN_SHADER_ROOT_ACCESS]}}
