about: The sign is part of DXC's number, so only DXC takes +0 for no root flags.
source: RootFlags(+0)
expect:
  dxc: {fields: {flags: []}}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
