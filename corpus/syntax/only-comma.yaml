about: A comma alone is no empty signature.
source: ","
expect:
  dxc: {code: 4612, message: "Unexpected token ',' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
