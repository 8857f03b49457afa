about: A second point starts a bad suffix in clang and another number in DXC.
source: StaticSampler(s0, minLOD=1.2.3)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\.3'"}
  clang: {id: err_invalid_suffix_constant, message: "'\\.3'.*floating"}
