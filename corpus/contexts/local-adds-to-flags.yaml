about: DXC adds the local flag to those that a local subobject names.
source: RootFlags(ALLOW_STREAM_OUTPUT)
context: local
expect:
  dxc: {fields: {flags: [ALLOW_STREAM_OUTPUT, LOCAL_ROOT_SIGNATURE]}}
  clang: unsupported
