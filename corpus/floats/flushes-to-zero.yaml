about: A value too small for a float, but not for a double, quietly becomes zero.
source: StaticSampler(s0, minLOD=1e-50)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
