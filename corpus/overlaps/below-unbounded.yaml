about: The registers below an unbounded range are free.
source: DescriptorTable(SRV(t1, numDescriptors=unbounded)), SRV(t0)
expect:
  dxc: accepted
  clang: accepted
