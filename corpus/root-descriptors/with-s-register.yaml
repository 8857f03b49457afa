about: DXC does not look for an s register in a root descriptor, so it is merely unexpected.
source: CBV(s0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'s0'"}
  clang: {id: err_hlsl_invalid_token}
