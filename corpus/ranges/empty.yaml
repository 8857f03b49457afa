about: DXC trips on the parenthesis of an empty range, where clang misses the register.
source: DescriptorTable(Sampler())
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 's register'"}
