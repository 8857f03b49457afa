about: clang reads a point with only a suffix as zero.
source: StaticSampler(s0, minLOD=.f)
expect:
  dxc: {id: dxc-expected-float, message: "'\\.inLOD'"}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
excused:
  clang-with-assertions: clang asserts that a float has a digit before its exponent
