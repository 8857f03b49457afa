about: A second exponent is a bad suffix in clang and a word in DXC.
source: StaticSampler(s0, minLOD=1e1e1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'e1'"}
  clang: {message: "invalid suffix 'e1' on floating constant"}
