about: clang calls the f of 0f a bad octal digit.
source: StaticSampler(s0, minLOD=0f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 0.0}]}}
  clang: {id: err_invalid_digit, message: "'f'.*octal"}
