about: Under 1.2 clang writes the flags of a sampler that suits them.
source: StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES, filter=FILTER_MIN_MAG_MIP_POINT, addressU=TEXTURE_ADDRESS_CLAMP, addressV=TEXTURE_ADDRESS_BORDER, maxLOD=0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {static_samplers: [{flags: [NON_NORMALIZED_COORDINATES]}]}, back_end: accepted}
