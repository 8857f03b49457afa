about: DXC finds the local flag after another flag of a global signature.
source: RootFlags(ALLOW_STREAM_OUTPUT | LOCAL_ROOT_SIGNATURE)
expect:
  dxc: {id: dxc-local-flag-in-global, code: 4621}
  clang: {fields: {flags: [ALLOW_STREAM_OUTPUT, LOCAL_ROOT_SIGNATURE]}}
