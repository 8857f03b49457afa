about: Before 1.9, DXC calls a bad comparison function an address mode.
source: StaticSampler(s0, comparisonFunc=NOPE)
expect:
  dxc: {code: 4612, message: "comparison function value: 'NOPE'"}
  dxc-1.6: {code: 4612, message: "texture address mode value: 'NOPE'"}
  dxc-1.8: {code: 4612, message: "texture address mode value: 'NOPE'"}
  clang: {message: "invalid value of comparisonFunc"}
