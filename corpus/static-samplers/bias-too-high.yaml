about: mipLODBias cannot be above 15.99.
source: StaticSampler(s0, mipLODBias=15.991)
expect:
  dxc: {id: dxc-mip-lod-bias}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[-16\.00, 15\.99]'}
