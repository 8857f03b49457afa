about: Both compilers reject repeated flags.
source: "RootFlags(0), RootFlags(0)"
expect:
  dxc: {code: 4613}
  clang: {message: same parameter}
