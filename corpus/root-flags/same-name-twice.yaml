about: Naming a flag twice sets it once.
source: RootFlags(ALLOW_STREAM_OUTPUT | ALLOW_STREAM_OUTPUT)
expect:
  dxc: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
  clang: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
