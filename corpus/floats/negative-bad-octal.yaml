about: A negative integer with a leading zero is octal in clang too.
source: StaticSampler(s0, minLOD=-08)
expect:
  dxc: {fields: {static_samplers: [{min_lod: -8.0}]}}
  clang: {id: err_invalid_digit, message: "'8'.*octal"}
