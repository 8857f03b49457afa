about: The limit on a float's magnitude holds for negative values too.
source: StaticSampler(s0, minLOD=-1e39)
expect:
  dxc: {id: dxc-expected-float, message: "'-1e39'"}
  clang: {id: err_hlsl_number_literal_overflow, message: float}
