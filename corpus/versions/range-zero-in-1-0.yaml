about: Under 1.0 even zero is refused as a range's flags.
source: DescriptorTable(Sampler(s0, flags=0))
version: "1.0"
expect:
  dxc: {code: 4620}
  clang: {message: 'invalid flags for version 1\.0'}
