about: An unknown word starts no element.
source: Texture(t0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'Texture' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
