about: The closing parenthesis of a misspelt table ends clang's parse.
source: xx(CBV(b0)), SRV()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
