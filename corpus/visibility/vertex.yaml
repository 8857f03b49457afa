about: SHADER_VISIBILITY_VERTEX is visibility 1.
source: CBV(b0, visibility=SHADER_VISIBILITY_VERTEX)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_VERTEX}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_VERTEX}]}}
