about: A negative integer must fit 32 signed bits, and clang's message omits the word signed.
source: StaticSampler(s0, minLOD=-2147483649)
expect:
  dxc: {id: dxc-expected-float, message: "'-2147483649'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit  integer"}
