about: DXC calls a static sampler in a reserved space a root parameter, with the sampler's own index.
source: CBV(b0), CBV(b1), StaticSampler(s0, space=4294967280)
expect:
  dxc: {message: 'Root parameter \[0] specifies RegisterSpace=0xfffffff0'}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
