about: SHADER_VISIBILITY_ALL is visibility 0.
source: CBV(b0, visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_ALL}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_ALL}]}}
