about: One table may hold UAV, CBV and SRV ranges, which keep their order.
source: DescriptorTable(UAV(u0), CBV(b0), SRV(t0))
expect:
  dxc:
    fields:
      parameters:
      - {type: DescriptorTable, ranges: [{type: UAV}, {type: CBV}, {type: SRV}]}
  clang:
    fields:
      parameters:
      - {type: DescriptorTable, ranges: [{type: UAV}, {type: CBV}, {type: SRV}]}
