about: DXC 1.6 lacks the integer border colour OPAQUE_BLACK_UINT.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)
expect:
  dxc: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT}]}}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT'"}
  clang: {fields: {static_samplers: [{border_color: STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT}]}}
