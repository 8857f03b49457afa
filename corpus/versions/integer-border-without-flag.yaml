about: clang does not ask for UINT_BORDER_COLOR with an integer border colour.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT)
version: "1.2"
expect:
  dxc: unsupported
  clang:
    fields:
      static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT, flags: []}]
