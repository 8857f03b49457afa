about: DXC prints a bad bias as C's %e does, with no space after it.
source: StaticSampler(s0, mipLODBias=1e10)
expect:
  dxc: {id: dxc-mip-lod-bias, message: 'Static sampler: MipLODBias must be in the range \[-1\.600000e\+01 to 1\.599000e\+01]\.  1\.000000e\+10specified'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[-16\.00, 15\.99]'}
