about: SHADER_VISIBILITY_PIXEL is visibility 5.
source: CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_PIXEL}]}}
