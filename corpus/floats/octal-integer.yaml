about: An integer stays octal in clang where a float is wanted.
source: StaticSampler(s0, minLOD=010)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 10.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 8.0}]}}
