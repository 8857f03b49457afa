about: An octal integer must fit 32 bits too.
source: RootConstants(num32BitConstants=040000000000, b0)
expect:
  dxc: {code: 4612, message: "Unexpected token '040000000000'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
