about: Under 1.1, clang's back end reports each static sampler that has flags.
source: StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES), StaticSampler(s1), StaticSampler(s2, flags=UINT_BORDER_COLOR)
expect:
  dxc: {id: dxc-unexpected-token, message: "'flags'"}
  clang: {back_end: {message: "Flag: 2\\n.*Flag: 1$"}}
