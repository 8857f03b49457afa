about: clang reads a minus sign and a point as negative zero.
source: StaticSampler(s0, mipLODBias=-.)
expect:
  dxc: {code: 4612, message: "Expected float, found token '-\\.pLODBias'"}
  clang: {fields: {static_samplers: [{mip_lod_bias: -0.0}]}}
excused:
  clang-with-assertions: clang asserts that a float has a digit before its exponent
