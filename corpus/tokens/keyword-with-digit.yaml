about: A digit continues a word, so CBV1 is no keyword.
source: CBV1(b0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'CBV1' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
