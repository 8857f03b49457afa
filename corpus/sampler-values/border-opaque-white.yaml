about: STATIC_BORDER_COLOR_OPAQUE_WHITE is border colour 2.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE)
expect:
  dxc: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE}]}}
  clang: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE}]}}
