about: Tables do not nest.
source: DescriptorTable(DescriptorTable(SRV(t0)))
expect:
  dxc: {code: 4612, message: "Unexpected token 'DescriptorTable'"}
  clang: {message: "invalid parameter of DescriptorTable"}
