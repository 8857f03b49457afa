about: DXC does not lex past an unknown element, so a number of 127 digits there does no harm.
source: xx 1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
