about: A range cannot be both DATA_VOLATILE and DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(SRV(t0, flags=DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc: {message: 'more than one DATA_\* flag'}
  clang: {message: 'invalid flags for version 1\.1'}
