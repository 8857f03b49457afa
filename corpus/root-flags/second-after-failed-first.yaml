about: clang counts a RootFlags that failed as the first of two.
source: RootFlags(1), RootFlags(0)
expect:
  dxc: {code: 4612, message: "flag values can only be 0"}
  clang: {message: "same parameter 'RootFlags'"}
