about: The zero that stands for no flags must be an integer.
source: RootFlags(0.0)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'0\\.0'"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
