about: A count of -1 does not mean unbounded.
source: DescriptorTable(SRV(t0, numDescriptors=-1))
expect:
  dxc: {code: 4612, message: "Unexpected token '-1'"}
  clang: {message: "expected integer literal after '='"}
