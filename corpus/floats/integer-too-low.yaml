about: A negative integer must fit 32 signed bits, and clang's message omits the word signed.
source: StaticSampler(s0, minLOD=-2147483649)
expect:
  dxc: {code: 4612, message: "Expected float, found token '-2147483649'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit  integer type"}
