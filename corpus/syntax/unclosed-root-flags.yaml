about: RootFlags must be closed.
source: RootFlags(ALLOW_STREAM_OUTPUT
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
