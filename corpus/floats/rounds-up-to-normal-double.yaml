about: Just below the least normal double, DXC sees an underflow where clang rounds up.
source: StaticSampler(s0, minLOD=2.2250738585072012e-308)
expect:
  dxc: {id: dxc-expected-float, message: "'2\\.2250738585072012e-308'"}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
excused:
  dxc-on-windows: the C library decides whether this number underflows
