about: DXC's message about a root descriptor's flags gives their number, not their value.
source: SRV(t0, flags=DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC)
expect:
  dxc: {message: 'Root descriptor flags cannot specify more than one DATA_\* flag at a time \(root descriptor flags 3\)'}
  clang: {message: 'invalid flags for version 1\.1'}
