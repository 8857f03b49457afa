about: DXC 1.6 lacks a border colour.
source: "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)"
expect:
  dxc: accepted
  dxc-1.6: {code: 4612, message: Unexpected}
