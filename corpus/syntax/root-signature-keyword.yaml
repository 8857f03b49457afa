about: The attribute's own name is not allowed inside its text.
source: RootSignature(CBV(b0))
expect:
  dxc: {code: 4612, message: "Unexpected token 'RootSignature' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
