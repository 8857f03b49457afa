about: Once clang has resumed, it checks RootConstants again.
source: CBV(), SRV(t0), RootConstants()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'num32BitConstants'"}
