about: DXC checks a root descriptor's flags before its space, and clang after it.
source: CBV(b0, space=4294967280, flags=DATA_STATIC | DATA_VOLATILE)
expect:
  dxc: {id: dxc-descriptor-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
