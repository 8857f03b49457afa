about: Mixing is judged table by table.
source: DescriptorTable(CBV(b0)), DescriptorTable(Sampler(s0), Sampler(s1))
expect:
  dxc:
    fields:
      parameters:
      - {type: DescriptorTable, ranges: [{type: CBV}]}
      - {type: DescriptorTable, ranges: [{type: Sampler}, {type: Sampler}]}
  clang:
    fields:
      parameters:
      - {type: DescriptorTable, ranges: [{type: CBV}]}
      - {type: DescriptorTable, ranges: [{type: Sampler}, {type: Sampler}]}
