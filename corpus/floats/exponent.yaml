about: An exponent may be upper case and signed, and needs no point before it.
source: StaticSampler(s0, minLOD=1E+2)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 100.0}]}}
  clang: {fields: {static_samplers: [{min_lod: 100.0}]}}
