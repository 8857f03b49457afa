about: Only one comma may follow the last element.
source: CBV(b0),,
expect:
  dxc: {code: 4612, message: "Unexpected token ',' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
