about: No name may follow a zero flag value.
source: RootFlags(0 | ALLOW_STREAM_OUTPUT)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\|'"}
  clang: {message: "expected '\\)' or ','"}
