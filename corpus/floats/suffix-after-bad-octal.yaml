about: clang reports a bad octal digit before a misplaced suffix.
source: StaticSampler(s0, minLOD=09f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 9.0}]}}
  clang: {id: err_invalid_digit, message: "'9'.*octal"}
