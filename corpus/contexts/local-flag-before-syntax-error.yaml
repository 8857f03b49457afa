about: DXC refuses the local flag as soon as it reads it, ahead of a later syntax error.
source: RootFlags(LOCAL_ROOT_SIGNATURE |)
expect:
  dxc: {id: dxc-local-flag-in-global, code: 4621}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
