about: A root flag is no range flag.
source: DescriptorTable(CBV(b0, flags=ALLOW_STREAM_OUTPUT))
expect:
  dxc: {id: dxc-expected-range-flag, message: "'ALLOW_STREAM_OUTPUT'"}
  clang: {id: err_hlsl_invalid_token, message: flags}
