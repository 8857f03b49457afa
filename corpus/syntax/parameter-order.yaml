about: Root parameters keep the order of the text, whatever their kinds.
source: UAV(u0), RootConstants(num32BitConstants=1, b0), DescriptorTable(SRV(t0)), CBV(b1)
expect:
  dxc:
    fields:
      parameters:
      - {type: UAV}
      - {type: RootConstants}
      - {type: DescriptorTable, ranges: [{type: SRV}]}
      - {type: CBV}
  clang:
    fields:
      parameters:
      - {type: UAV}
      - {type: RootConstants}
      - {type: DescriptorTable, ranges: [{type: SRV}]}
      - {type: CBV}
