about: RootFlags is the one list in which clang allows no trailing comma.
source: RootFlags(0,)
expect:
  dxc: {code: 4612, message: "Unexpected token ','"}
  clang: {message: "expected '\\)' or ','"}
