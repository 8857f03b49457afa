about: DXC checks a static sampler's bias first, and clang checks it last.
source: StaticSampler(s4294967295, space=4294967280, maxAnisotropy=17, mipLODBias=16)
expect:
  dxc: {message: "MipLODBias must be in the range"}
  clang: {message: 'value must be in the range \[-16\.00, 15\.99]'}
