about: A negative value that is flushed to zero keeps its sign.
source: StaticSampler(s0, minLOD=-1e-50)
expect:
  dxc: {fields: {static_samplers: [{min_lod: -0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: -0.0}]}}
