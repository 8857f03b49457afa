about: DXC counts data flags before it compares them with DESCRIPTORS_VOLATILE.
source: DescriptorTable(UAV(u0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {message: 'more than one DATA_\* flag'}
  clang: {message: 'invalid flags for version 1\.1'}
