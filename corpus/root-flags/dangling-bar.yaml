about: A bar needs a flag after it.
source: RootFlags(ALLOW_STREAM_OUTPUT |)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '\\)'"}
  clang: {message: "invalid value of RootFlags"}
