about: A descriptor's flag is no root flag.
source: RootFlags(DATA_STATIC)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'DATA_STATIC'"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
