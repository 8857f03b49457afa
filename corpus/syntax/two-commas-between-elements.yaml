about: An element cannot be empty.
source: CBV(b0),, SRV(t0)
expect:
  dxc: {code: 4612, message: "Unexpected token ',' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
