about: clang reads a minus sign and a point as negative zero.
source: StaticSampler(s0, mipLODBias=-.)
expect:
  dxc: {id: dxc-expected-float, message: "'-\\.pLODBias'"}
  clang: {fields: {static_samplers: [{mip_lod_bias: -0.0}]}}
excused:
  clang-with-assertions: clang asserts that a float has a digit before its exponent
