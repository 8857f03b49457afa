about: DXC's message about a number that breaks off runs on into an earlier token.
source: StaticSampler(s0, mipLODBias=1e)
expect:
  dxc: {code: 4612, message: "Expected float, found token '1epLODBias'"}
  clang: {message: "exponent has no digits"}
