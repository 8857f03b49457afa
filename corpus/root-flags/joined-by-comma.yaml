about: Root flags are joined by a bar and not by a comma.
source: RootFlags(ALLOW_STREAM_OUTPUT, DENY_HULL_SHADER_ROOT_ACCESS)
expect:
  dxc: {code: 4612, message: "Unexpected token ','"}
  clang: {message: "expected '\\)' or ','"}
