about: A bar in a root descriptor's flags needs a name after it.
source: CBV(b0, flags=DATA_STATIC |, space=1)
expect:
  dxc: {id: dxc-expected-descriptor-flag, message: "','"}
  clang: {id: err_hlsl_invalid_token, message: flags}
