about: The text cannot end where a root flag should start.
source: RootFlags(
expect:
  dxc: {id: dxc-expected-root-flag, message: "''"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
