about: An unbounded range does not block appending in the next table.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded)), DescriptorTable(SRV(t0))
expect:
  dxc: accepted
  clang: accepted
