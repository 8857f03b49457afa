about: A bar needs a flag after it.
source: RootFlags(ALLOW_STREAM_OUTPUT |)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
