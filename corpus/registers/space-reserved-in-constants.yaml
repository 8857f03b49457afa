about: Root constants cannot use the highest space.
source: RootConstants(num32BitConstants=1, b0, space=4294967295)
expect:
  dxc: {id: dxc-reserved-space, message: '\[0].*0xffffffff'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
