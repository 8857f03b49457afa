about: The text cannot end where a root flag should start.
source: RootFlags(
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: ''"}
  clang: {message: "invalid value of RootFlags"}
