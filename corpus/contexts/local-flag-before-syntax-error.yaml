about: DXC refuses the local flag as soon as it reads it, ahead of a later syntax error.
source: RootFlags(LOCAL_ROOT_SIGNATURE |)
expect:
  dxc: {code: 4621}
  clang: {message: "invalid value of RootFlags"}
