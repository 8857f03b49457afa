about: Root flags are joined by a bar and not by a comma.
source: RootFlags(ALLOW_STREAM_OUTPUT, DENY_HULL_SHADER_ROOT_ACCESS)
expect:
  dxc: {id: dxc-unexpected-token, message: "','"}
  clang: {id: err_expected_either, message: "'\\)'"}
