about: Unlike clang's RootFlags, a descriptor's flags cannot be left empty.
source: CBV(b0, flags=)
expect:
  dxc: {code: 4612, message: "Expected a root descriptor flag value, found: '\\)'"}
  clang: {message: "invalid value of flags"}
