about: DXC checks a static sampler's bias first, and clang checks it last.
source: StaticSampler(s4294967295, space=4294967280, maxAnisotropy=17, mipLODBias=16)
expect:
  dxc: {id: dxc-mip-lod-bias}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[-16\.00, 15\.99]'}
