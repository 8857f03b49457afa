about: mipLODBias cannot be below -16.
source: StaticSampler(s0, mipLODBias=-16.001)
expect:
  dxc: {id: dxc-mip-lod-bias}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[-16\.00, 15\.99]'}
