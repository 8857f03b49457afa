about: The five border colours, OPAQUE_WHITE_UINT among them, are distinct wherever all are known.
source: StaticSampler(s0,borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK),StaticSampler(s1,borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK),StaticSampler(s2,borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE),StaticSampler(s3,borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT),StaticSampler(s4,borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT)
expect:
  dxc:
    fields:
      static_samplers:
      - {border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT'"}
  clang:
    fields:
      static_samplers:
      - {border_color: STATIC_BORDER_COLOR_TRANSPARENT_BLACK}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT}
      - {border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT}
