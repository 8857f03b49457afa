about: A point makes a number with a leading zero decimal in clang.
source: StaticSampler(s0, minLOD=09.5)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 9.5}]}}
  clang: {fields: {static_samplers: [{min_lod: 9.5}]}}
