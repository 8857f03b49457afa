about: Zero is in range whatever its exponent.
source: StaticSampler(s0, minLOD=0e999999)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
