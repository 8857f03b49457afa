about: A range's flags cannot be given by their numeric value.
source: DescriptorTable(CBV(b0, flags=1))
expect:
  dxc: {code: 4612, message: "flag values can only be 0"}
  clang: {message: "flag value is neither a literal 0 nor a named value"}
