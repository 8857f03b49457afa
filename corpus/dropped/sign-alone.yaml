about: clang drops a signature whose mipLODBias is only a sign.
source: StaticSampler(s0, mipLODBias=-)
expect:
  dxc: {code: 4612, message: "Expected float, found token '-ipLODBias'"}
  clang: dropped
