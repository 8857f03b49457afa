about: A signature cannot start with a comma.
source: ",CBV(b0)"
expect:
  dxc: {code: 4612, message: "Unexpected token ',' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
