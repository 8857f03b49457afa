about: Spaces from 0xfffffff0 up are reserved.
source: CBV(b0, space=4294967280)
expect:
  dxc: {message: 'Root parameter \[0] specifies RegisterSpace=0xfffffff0'}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
