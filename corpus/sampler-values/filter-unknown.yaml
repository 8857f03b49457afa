about: Neither compiler knows Direct3D's anisotropic filter with point mip sampling.
source: StaticSampler(s0, filter=FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)
expect:
  dxc: {code: 4612, message: "filter value: 'FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT'"}
  clang: {message: "invalid value of filter"}
