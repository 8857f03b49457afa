about: Before 1.9, DXC calls a bad border colour an address mode.
source: StaticSampler(s0, borderColor=NOPE)
expect:
  dxc: {code: 4612, message: "border color value: 'NOPE'"}
  dxc-1.6: {code: 4612, message: "texture address mode value: 'NOPE'"}
  dxc-1.8: {code: 4612, message: "texture address mode value: 'NOPE'"}
  clang: {message: "invalid value of borderColor"}
