about: A float may have digits on both sides of its point.
source: StaticSampler(s0, minLOD=1.5)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 1.5}]}}
  clang: {fields: {static_samplers: [{min_lod: 1.5}]}}
