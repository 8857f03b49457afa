about: Neither compiler knows Direct3D's anisotropic filter with point mip sampling.
source: StaticSampler(s0, filter=FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)
expect:
  dxc: {id: dxc-bad-filter, message: "'FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT'"}
  clang: {id: err_hlsl_invalid_token, message: filter}
