about: An upper-case F may follow an exponent.
source: StaticSampler(s0, minLOD=1e1F)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 10.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 10.0}]}}
