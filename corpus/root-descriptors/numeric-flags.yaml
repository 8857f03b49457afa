about: A root descriptor's flags cannot be given by their numeric value.
source: CBV(b0, flags=2)
expect:
  dxc: {code: 4612, message: "flag values can only be 0"}
  clang: {message: "flag value is neither a literal 0 nor a named value"}
