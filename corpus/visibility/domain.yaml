about: SHADER_VISIBILITY_DOMAIN is visibility 3.
source: CBV(b0, visibility=SHADER_VISIBILITY_DOMAIN)
expect:
  dxc: {fields: {parameters: [{visibility: SHADER_VISIBILITY_DOMAIN}]}}
  clang: {fields: {parameters: [{visibility: SHADER_VISIBILITY_DOMAIN}]}}
