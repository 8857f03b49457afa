about: Only DXC refuses LOCAL_ROOT_SIGNATURE in a global signature.
source: RootFlags(LOCAL_ROOT_SIGNATURE)
expect:
  dxc: {id: dxc-local-flag-in-global, code: 4621}
  clang: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
