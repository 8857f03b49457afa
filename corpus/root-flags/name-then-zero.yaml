about: Zero cannot follow a flag's name.
source: RootFlags(ALLOW_STREAM_OUTPUT | 0)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'0'"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
