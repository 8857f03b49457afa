about: The counts of appended ranges add up, and their sum can overflow.
source: DescriptorTable(CBV(b0, numDescriptors=4294967294), SRV(t0, numDescriptors=3))
expect:
  dxc: {message: "Overflow for descriptor range"}
  clang: {message: 'descriptor range offset overflows \[4294967294, 4294967296]'}
