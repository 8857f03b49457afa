about: Tables do not nest.
source: DescriptorTable(DescriptorTable(SRV(t0)))
expect:
  dxc: {id: dxc-unexpected-token, message: "'DescriptorTable'"}
  clang: {id: err_hlsl_invalid_token, message: DescriptorTable}
