about: A table's visibility may come before its ranges.
source: DescriptorTable(visibility=SHADER_VISIBILITY_PIXEL, SRV(t0))
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
