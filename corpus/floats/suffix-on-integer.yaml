about: Only DXC allows f without a point or an exponent.
source: StaticSampler(s0, minLOD=1f)
expect:
  dxc: {fields: {static_samplers: [{min_lod: 1.0}]}}
  clang: {id: err_invalid_digit, message: "'f'.*decimal"}
