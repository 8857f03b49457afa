about: Spaces from 0xfffffff0 up are reserved.
source: CBV(b0, space=4294967280)
expect:
  dxc: {id: dxc-reserved-space, message: '\[0].*0xfffffff0'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
