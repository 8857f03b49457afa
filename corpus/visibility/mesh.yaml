about: SHADER_VISIBILITY_MESH is visibility 7.
source: CBV(b0, visibility=SHADER_VISIBILITY_MESH)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_MESH}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_MESH}]}}
