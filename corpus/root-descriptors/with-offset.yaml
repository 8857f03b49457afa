about: A root descriptor has no offset.
source: CBV(b0, offset=0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'offset'"}
  clang: {id: err_hlsl_invalid_token}
