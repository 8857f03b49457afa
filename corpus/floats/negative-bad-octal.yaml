about: A negative integer with a leading zero is octal in clang too.
source: StaticSampler(s0, minLOD=-08)
expect:
  dxc: {fields: {static_samplers: [{min_lod: -8.0}]}}
  clang: {message: "invalid digit '8' in octal constant"}
