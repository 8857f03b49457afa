about: SHADER_VISIBILITY_HULL is visibility 2.
source: CBV(b0, visibility=SHADER_VISIBILITY_HULL)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_HULL}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_HULL}]}}
