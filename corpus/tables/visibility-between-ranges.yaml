about: A table's visibility may stand between its ranges.
source: DescriptorTable(SRV(t0), visibility=SHADER_VISIBILITY_VERTEX, UAV(u0))
expect:
  dxc:
    fields:
      parameters:
      - type: DescriptorTable
        visibility: SHADER_VISIBILITY_VERTEX
        ranges: [{type: SRV}, {type: UAV}]
  clang:
    fields:
      parameters:
      - type: DescriptorTable
        visibility: SHADER_VISIBILITY_VERTEX
        ranges: [{type: SRV}, {type: UAV}]
