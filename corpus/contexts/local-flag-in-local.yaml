about: A local subobject may spell out its flag, and clang has no such subobject.
source: RootFlags(LOCAL_ROOT_SIGNATURE)
context: local
expect:
  dxc: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
  clang: unsupported
