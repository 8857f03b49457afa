about: DESCRIPTORS_VOLATILE belongs to ranges only.
source: CBV(b0, flags=DESCRIPTORS_VOLATILE)
expect:
  dxc: {code: 4612, message: "Expected a root descriptor flag value, found: 'DESCRIPTORS_VOLATILE'"}
  clang: {message: "invalid value of flags"}
