about: No name may follow a zero flag value.
source: RootFlags(0 | ALLOW_STREAM_OUTPUT)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\|'"}
  clang: {id: err_expected_either, message: "'\\)'"}
