about: RootFlags must be closed.
source: RootFlags(ALLOW_STREAM_OUTPUT
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
