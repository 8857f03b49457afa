about: A range needs at least one descriptor.
source: DescriptorTable(SRV(t0, numDescriptors=0))
expect:
  dxc: {message: "NumDescriptors cannot be 0"}
  clang: {message: 'value must be in the range \[1, 4294967294]'}
