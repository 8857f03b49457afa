about: A float may end in f.
source: StaticSampler(s0, minLOD=1.5f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 1.5}]}}
  clang: {fields: {static_samplers: [{min_lod: 1.5}]}}
