about: On a sampler range DXC objects to having data flags before it counts them.
source: DescriptorTable(Sampler(s0, flags=DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {message: "can't specify DATA_\\* flags"}
  clang: {message: 'invalid flags for version 1\.1'}
