about: The float -0.0 keeps its sign.
source: StaticSampler(s0, minLOD=-0.0)
expect:
  dxc: {fields: {static_samplers: [{min_lod: -0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: -0.0}]}}
