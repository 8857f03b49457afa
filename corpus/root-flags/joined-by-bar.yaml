about: A bar joins root flags in any order.
source: RootFlags(ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS)
expect:
  dxc: {fields: {flags: [DENY_HULL_SHADER_ROOT_ACCESS, ALLOW_STREAM_OUTPUT]}}
  clang: {fields: {flags: [DENY_HULL_SHADER_ROOT_ACCESS, ALLOW_STREAM_OUTPUT]}}
