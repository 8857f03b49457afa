about: A number starts no element.
source: "1)"
expect:
  dxc: {code: 4612, message: "Unexpected token '1' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
