about: clang keeps a static sampler's flags even under 1.0, which has no field for them.
source: StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES)
version: "1.0"
expect:
  dxc: {id: dxc-unexpected-token, message: "'flags'"}
  clang: {fields: {static_samplers: [{flags: [NON_NORMALIZED_COORDINATES]}]}, back_end: rejected}
