about: The least subnormal float is kept.
source: StaticSampler(s0, minLOD=1e-45)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 1.0e-45}]}}
  clang: {fields: {static_samplers: [{min_lod: 1.0e-45}]}}
