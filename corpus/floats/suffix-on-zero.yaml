about: clang calls the f of 0f a bad octal digit.
source: StaticSampler(s0, minLOD=0f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {message: "invalid digit 'f' in octal constant"}
