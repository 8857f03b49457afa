about: mipLODBias cannot be above 15.99.
source: StaticSampler(s0, mipLODBias=15.991)
expect:
  dxc: {message: "MipLODBias must be in the range"}
  clang: {message: 'value must be in the range \[-16\.00, 15\.99]'}
