about: A t register in a static sampler is merely an unexpected token, without DXC's code for a wrong letter.
source: StaticSampler(t0)
expect:
  dxc: {code: 4612, message: "Unexpected token 't0'"}
  clang: {message: "invalid parameter of StaticSampler"}
