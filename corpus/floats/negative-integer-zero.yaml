about: The integer -0 becomes positive zero.
source: StaticSampler(s0, minLOD=-0)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
