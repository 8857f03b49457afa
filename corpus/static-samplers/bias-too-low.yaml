about: mipLODBias cannot be below -16.
source: StaticSampler(s0, mipLODBias=-16.001)
expect:
  dxc: {message: "MipLODBias must be in the range"}
  clang: {message: 'value must be in the range \[-16\.00, 15\.99]'}
