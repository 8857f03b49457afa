about: A float needs no digit before its point.
source: StaticSampler(s0, minLOD=.5)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.5}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.5}]}}
