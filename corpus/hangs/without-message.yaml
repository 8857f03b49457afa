about: A stray byte in place of a float hangs clang before it prints anything.
source: StaticSampler(s0,minLOD=;)
expect:
  dxc: {code: 4612, message: "Expected float, found token ';\\)'"}
  clang: hung
