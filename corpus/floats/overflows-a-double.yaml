about: A float that overflows a double does not become infinity.
source: StaticSampler(s0, minLOD=1e999)
expect:
  dxc: {id: dxc-expected-float, message: "'1e999'"}
  clang: {id: err_hlsl_number_literal_overflow, message: float}
