about: clang allows the suffix f16, and does not round to half precision for it.
source: StaticSampler(s0, minLOD=0.1f16)
expect:
  dxc: {id: dxc-unexpected-token, message: "'16'"}
  clang: {fields: {static_samplers: [{min_lod: 0.1}]}}
