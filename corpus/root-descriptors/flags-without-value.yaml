about: Unlike clang's RootFlags, a descriptor's flags cannot be left empty.
source: CBV(b0, flags=)
expect:
  dxc: {id: dxc-expected-descriptor-flag, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: flags}
