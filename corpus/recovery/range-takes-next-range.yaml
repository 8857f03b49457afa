about: After a range without a register, the next range's parenthesis puts clang back in step.
source: DescriptorTable(CBV(), SRV(t0)), UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'u register'"}
