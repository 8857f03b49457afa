about: A count of -1 does not mean unbounded.
source: DescriptorTable(SRV(t0, numDescriptors=-1))
expect:
  dxc: {id: dxc-unexpected-token, message: "'-1'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
