about: Under 1.0 even zero is refused as a root descriptor's flags.
source: CBV(b0, flags=0)
version: "1.0"
expect:
  dxc: {code: 4619}
  clang: {message: 'invalid flags for version 1\.0'}
