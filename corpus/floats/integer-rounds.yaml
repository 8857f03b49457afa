about: An integer that no float holds is rounded to even.
source: StaticSampler(s0, minLOD=16777217)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 16777216.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 16777216.0}]}}
