about: A sampler range points to no data, so it cannot be DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(Sampler(s0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc: {message: "can't specify DATA_\\* flags"}
  clang: {message: 'invalid flags for version 1\.1'}
