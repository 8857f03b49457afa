about: A float needs no digit after its point.
source: StaticSampler(s0, minLOD=5.)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 5.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 5.0}]}}
