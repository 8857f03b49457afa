about: DXC checks root parameters before static samplers, and clang keeps the order of the text.
source: StaticSampler(s0, maxAnisotropy=17), CBV(b0, space=4294967280)
expect:
  dxc: {id: dxc-reserved-space, message: '\[0].*0xfffffff0'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 16]'}
