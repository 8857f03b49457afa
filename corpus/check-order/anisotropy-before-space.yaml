about: DXC checks anisotropy before the space, and clang after it.
source: StaticSampler(s0, space=4294967280, maxAnisotropy=17)
expect:
  dxc: {message: "MaxAnisotropy must be in the range"}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
