about: Keywords and enumerators match in any case.
source: cBv(b0, SPACE=1, Visibility=shader_visibility_pixel)
expect:
  dxc: {fields: {parameters: [{type: CBV, space: 1, visibility: SHADER_VISIBILITY_PIXEL}]}}
  clang: {fields: {parameters: [{type: CBV, space: 1, visibility: SHADER_VISIBILITY_PIXEL}]}}
