about: SHADER_VISIBILITY_GEOMETRY is visibility 4.
source: CBV(b0, visibility=SHADER_VISIBILITY_GEOMETRY)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_GEOMETRY}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_GEOMETRY}]}}
