about: A second point starts a bad suffix in clang and another number in DXC.
source: StaticSampler(s0, minLOD=1.2.3)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\.3'"}
  clang: {message: "invalid suffix '\\.3' on floating constant"}
