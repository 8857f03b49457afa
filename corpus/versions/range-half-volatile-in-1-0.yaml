about: Under 1.0 clang wants both volatile flags on a view's range.
source: DescriptorTable(CBV(b0, flags=DATA_VOLATILE))
version: "1.0"
expect:
  dxc: {code: 4620}
  clang: {message: 'invalid flags for version 1\.0'}
