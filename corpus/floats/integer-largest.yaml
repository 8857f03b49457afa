about: The largest unsigned integer may stand for a float.
source: StaticSampler(s0, minLOD=4294967295)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 4294967296.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 4294967296.0}]}}
