about: Under 1.1 a static sampler's flag is refused even if its other values suit the flag.
source: StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES, filter=FILTER_MIN_MAG_MIP_POINT, addressU=TEXTURE_ADDRESS_CLAMP, addressV=TEXTURE_ADDRESS_CLAMP, maxLOD=0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'flags'"}
  clang: {back_end: {id: llvm-sampler-flag}}
