about: A signature has at most one RootFlags.
source: RootFlags(0), RootFlags(0)
expect:
  dxc: {code: 4613}
  clang: {message: "same parameter 'RootFlags'"}
