about: DESCRIPTORS_VOLATILE belongs to ranges only.
source: CBV(b0, flags=DESCRIPTORS_VOLATILE)
expect:
  dxc: {id: dxc-expected-descriptor-flag, message: "'DESCRIPTORS_VOLATILE'"}
  clang: {id: err_hlsl_invalid_token, message: flags}
