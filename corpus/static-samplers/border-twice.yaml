about: A static sampler takes borderColor once, even if both values agree.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK)
expect:
  dxc: {code: 4612, message: "Parameter 'borderColor' can be specified only once"}
  clang: {message: "same parameter 'borderColor'"}
