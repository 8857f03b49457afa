about: This is the least value of 17 digits that DXC does not call an underflow.
source: StaticSampler(s0, minLOD=2.2250738585072013e-308)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 0.0}]}}
