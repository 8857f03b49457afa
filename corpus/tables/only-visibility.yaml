about: Even DXC accepts a table without ranges if it has a visibility.
source: DescriptorTable(visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL, ranges: []}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL, ranges: []}]}}
