about: STATIC_BORDER_COLOR_TRANSPARENT_BLACK is border colour 0.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK)
expect:
  dxc: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK}]}}
  clang: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK}]}}
