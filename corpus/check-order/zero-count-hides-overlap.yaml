about: A count of zero keeps clang from looking for overlaps.
source: CBV(b0), CBV(b0), DescriptorTable(SRV(t0, numDescriptors=0))
expect:
  dxc: {message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {message: 'value must be in the range \[1, 4294967294]'}
