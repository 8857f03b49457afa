about: An integer must fit 32 bits, which clang's message wrongly calls signed.
source: RootConstants(num32BitConstants=4294967296, b0)
expect:
  dxc: {code: 4612, message: "Unexpected token '4294967296'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
