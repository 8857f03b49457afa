about: A sampler range points to no data, so it cannot be DATA_STATIC.
source: DescriptorTable(Sampler(s0, flags=DATA_STATIC))
expect:
  dxc: {message: "can't specify DATA_\\* flags"}
  clang: {message: 'invalid flags for version 1\.1'}
