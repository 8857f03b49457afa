about: The shortest spelling of the largest float is refused, because the limit is tested on a double.
source: StaticSampler(s0, minLOD=3.4028235e38)
expect:
  dxc: {id: dxc-expected-float, message: "'3\\.4028235e38'"}
  clang: {id: err_hlsl_number_literal_overflow, message: float}
