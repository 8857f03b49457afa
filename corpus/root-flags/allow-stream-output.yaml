about: ALLOW_STREAM_OUTPUT sets root flag 0x40 and no other.
source: RootFlags(ALLOW_STREAM_OUTPUT)
expect:
  dxc: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
  clang: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
