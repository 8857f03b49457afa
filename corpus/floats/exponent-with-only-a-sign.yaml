about: An exponent needs digits after its sign.
source: StaticSampler(s0, mipLODBias=1e+)
expect:
  dxc: {code: 4612, message: "Expected float, found token '1e\\+LODBias'"}
  clang: {message: "exponent has no digits"}
