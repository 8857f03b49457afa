about: Only DXC takes +0 as a root descriptor's flags.
source: CBV(b0, flags=+0)
expect:
  dxc: {fields: {parameters: [{flags: []}]}}
  clang: {id: err_hlsl_invalid_token, message: flags}
