about: clang drops a signature whose mipLODBias is only a sign.
source: StaticSampler(s0, mipLODBias=-)
expect:
  dxc: {id: dxc-expected-float, message: "'-ipLODBias'"}
  clang: dropped
