about: Zero cannot follow a flag's name.
source: RootFlags(ALLOW_STREAM_OUTPUT | 0)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '0'"}
  clang: {message: "invalid value of RootFlags"}
