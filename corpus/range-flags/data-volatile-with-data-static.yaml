about: A range cannot be both DATA_VOLATILE and DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {message: 'more than one DATA_\* flag'}
  clang: {message: 'invalid flags for version 1\.1'}
