about: clang does not check the spelling of numbers that it skips.
source: xx 09 1e b08, CBV(b0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
