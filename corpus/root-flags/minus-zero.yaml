about: Neither compiler takes -0 for no root flags.
source: RootFlags(-0)
expect:
  dxc: {id: dxc-expected-root-flag, message: "'-0'"}
  clang: {id: err_hlsl_invalid_token, message: RootFlags}
