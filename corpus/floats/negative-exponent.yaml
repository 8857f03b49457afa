about: An exponent may be negative.
source: StaticSampler(s0, minLOD=25e-2)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.25}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.25}]}}
