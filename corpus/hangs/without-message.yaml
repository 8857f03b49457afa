about: A stray byte in place of a float hangs clang before it prints anything.
source: StaticSampler(s0,minLOD=;)
expect:
  dxc: {id: dxc-expected-float, message: "';\\)'"}
  clang: hung
