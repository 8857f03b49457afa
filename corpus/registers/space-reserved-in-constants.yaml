about: Root constants cannot use the highest space.
source: RootConstants(num32BitConstants=1, b0, space=4294967295)
expect:
  dxc: {message: 'Root parameter \[0] specifies RegisterSpace=0xffffffff'}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
