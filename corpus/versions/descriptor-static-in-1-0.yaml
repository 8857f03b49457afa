about: A root descriptor's data cannot be static under 1.0.
source: SRV(t0, flags=DATA_STATIC)
version: "1.0"
expect:
  dxc: {code: 4619}
  clang: {message: 'invalid flags for version 1\.0'}
