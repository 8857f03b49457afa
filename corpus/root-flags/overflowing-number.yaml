about: A flag number beyond 32 bits does not wrap to zero.
source: RootFlags(4294967296)
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '4294967296'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
