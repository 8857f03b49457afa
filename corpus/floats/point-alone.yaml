about: clang reads a lone point as zero.
source: StaticSampler(s0, minLOD=.)
expect:
  dxc: {id: dxc-expected-float, message: "'\\.inLOD'"}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
excused:
  clang-with-assertions: clang asserts that a float has a digit before its exponent
