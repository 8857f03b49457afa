about: maxAnisotropy cannot be above 16.
source: StaticSampler(s0, maxAnisotropy=17)
expect:
  dxc: {message: "MaxAnisotropy must be in the range"}
  clang: {message: 'value must be in the range \[0, 16]'}
