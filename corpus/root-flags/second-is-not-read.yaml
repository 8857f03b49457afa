about: A second RootFlags is refused before its value is read.
source: RootFlags(0), RootFlags(1)
expect:
  dxc: {code: 4613}
  clang: {message: "same parameter 'RootFlags'"}
