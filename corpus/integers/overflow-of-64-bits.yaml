about: An integer of 2^64 does not wrap to 0.
source: RootConstants(num32BitConstants=18446744073709551616, b0)
expect:
  dxc: {code: 4612, message: "Unexpected token '18446744073709551616'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
