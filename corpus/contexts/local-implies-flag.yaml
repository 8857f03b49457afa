about: DXC sets the local flag on a local subobject that has no RootFlags.
source: SRV(t0)
context: local
expect:
  dxc: {fields: {flags: [LOCAL_ROOT_SIGNATURE]}}
  clang: unsupported
