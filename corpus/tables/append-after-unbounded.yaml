about: Nothing can be appended to an unbounded range.
source: DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0))
expect:
  dxc: {message: "Cannot append range"}
  clang: {message: "offset appends to unbounded descriptor range"}
