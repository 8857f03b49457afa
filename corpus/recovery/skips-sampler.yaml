about: clang does not resume at Sampler, which starts no element.
source: xx Sampler()
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
