about: A range cannot end beyond offset 4294967295.
source: DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=3))
expect:
  dxc: {message: "Overflow for descriptor range"}
  clang: {message: 'descriptor range offset overflows \[4294967294, 4294967296]'}
