about: DXC checks a root descriptor's flags before its space, and clang after it.
source: CBV(b0, space=4294967280, flags=DATA_STATIC | DATA_VOLATILE)
expect:
  dxc: {message: 'more than one DATA_\* flag'}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
