about: A visibility cannot be given by its numeric value.
source: CBV(b0, visibility=0)
expect:
  dxc: {id: dxc-bad-visibility, message: "'0'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
