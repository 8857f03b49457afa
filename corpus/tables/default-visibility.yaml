about: A table is visible to every stage by default.
source: DescriptorTable(SRV(t1))
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_ALL}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_ALL}]}}
