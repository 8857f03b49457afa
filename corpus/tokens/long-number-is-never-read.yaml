about: DXC does not lex past an unknown element, so a number of 127 digits there does no harm.
source: xx 1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
