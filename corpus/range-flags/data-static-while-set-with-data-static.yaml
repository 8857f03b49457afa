about: A range cannot be both DATA_STATIC_WHILE_SET_AT_EXECUTE and DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC))
expect:
  dxc: {message: 'more than one DATA_\* flag'}
  clang: {message: 'invalid flags for version 1\.1'}
