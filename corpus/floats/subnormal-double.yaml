about: A value that rounds to a subnormal double underflows in both compilers.
source: StaticSampler(s0, minLOD=2.2250738585072011e-308)
expect:
  dxc: {id: dxc-expected-float, message: "'2\\.2250738585072011e-308'"}
  clang: {id: err_hlsl_number_literal_underflow}
excused:
  dxc-on-windows: the C library decides whether this number underflows
