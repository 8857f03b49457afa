about: Direct3D's spelling of the largest float is accepted.
source: StaticSampler(s0, minLOD=3.402823466e+38f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 3.4028235e+38}]}}
  clang: {fields: {static_samplers: [{min_lod: 3.4028235e+38}]}}
