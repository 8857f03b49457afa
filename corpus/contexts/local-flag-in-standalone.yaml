about: A signature compiled on its own may be local.
source: RootFlags(LOCAL_ROOT_SIGNATURE)
context: standalone
expect:
  dxc: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
  clang: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
