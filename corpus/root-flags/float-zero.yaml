about: The zero that stands for no flags must be an integer.
source: RootFlags(0.0)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '0\\.0'"}
  clang: {message: "invalid value of RootFlags"}
