about: Under 1.2 a static sampler may have both of its flags.
source: StaticSampler(s0, flags=UINT_BORDER_COLOR | NON_NORMALIZED_COORDINATES)
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {static_samplers: [{flags: [UINT_BORDER_COLOR, NON_NORMALIZED_COORDINATES]}]}, back_end: accepted}
