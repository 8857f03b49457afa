about: clang takes a sign after an integer for its suffix.
source: StaticSampler(s0, minLOD=1+)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+'"}
  clang: {id: err_invalid_suffix_constant, message: "'\\+'.*integer"}
