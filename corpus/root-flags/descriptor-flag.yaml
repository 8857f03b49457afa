about: A descriptor's flag is no root flag.
source: RootFlags(DATA_STATIC)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: 'DATA_STATIC'"}
  clang: {message: "invalid value of RootFlags"}
