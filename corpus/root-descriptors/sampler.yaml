about: A Sampler can stand only in a table.
source: Sampler(s0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'Sampler' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
