about: Neither compiler compares minLOD with maxLOD.
source: StaticSampler(s0, minLOD=2, maxLOD=1)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 2.0, max_lod: 1.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 2.0, max_lod: 1.0}]}}
