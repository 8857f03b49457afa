about: clang takes a sign after an integer for its suffix.
source: StaticSampler(s0, minLOD=1+)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+'"}
  clang: {message: "invalid suffix '\\+' on integer constant"}
