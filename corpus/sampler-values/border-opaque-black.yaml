about: STATIC_BORDER_COLOR_OPAQUE_BLACK is border colour 1.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK)
expect:
  dxc: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK}]}}
  clang: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK}]}}
