about: Neither compiler takes -0 for no root flags.
source: RootFlags(-0)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '-0'"}
  clang: {message: "invalid value of RootFlags"}
