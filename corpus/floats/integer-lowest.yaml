about: The lowest signed integer may stand for a float.
source: StaticSampler(s0, minLOD=-2147483648)
expect:
  dxc: {fields: {static_samplers: [{min_lod: -2147483648.0}]}}
  clang: {fields: {static_samplers: [{min_lod: -2147483648.0}]}}
