about: DXC calls a static sampler in a reserved space a root parameter, with the sampler's own index.
source: CBV(b0), CBV(b1), StaticSampler(s0, space=4294967280)
expect:
  dxc: {id: dxc-reserved-space, message: 'Root parameter \[0].*0xfffffff0'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
