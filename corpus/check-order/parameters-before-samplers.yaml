about: DXC checks root parameters before static samplers, and clang keeps the order of the text.
source: StaticSampler(s0, maxAnisotropy=17), CBV(b0, space=4294967280)
expect:
  dxc: {message: 'Root parameter \[0] specifies RegisterSpace=0xfffffff0'}
  clang: {message: 'value must be in the range \[0, 16]'}
