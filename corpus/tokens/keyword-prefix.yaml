about: The start of a keyword is no keyword.
source: Descriptor(b0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'Descriptor' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
