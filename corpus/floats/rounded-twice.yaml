about: Rounding to a double first loses the digit that would round this float up.
source: StaticSampler(s0, minLOD=1.00000005960464477539062500001)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 1.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 1.0}]}}
