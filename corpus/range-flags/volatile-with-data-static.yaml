about: Volatile descriptors cannot be DATA_STATIC.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_STATIC))
expect:
  dxc: {message: "DESCRIPTORS_VOLATILE with the DATA_STATIC flag"}
  clang: {message: 'invalid flags for version 1\.1'}
