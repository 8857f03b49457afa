about: SHADER_VISIBILITY_AMPLIFICATION is visibility 6.
source: CBV(b0, visibility=SHADER_VISIBILITY_AMPLIFICATION)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_AMPLIFICATION}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_AMPLIFICATION}]}}
