about: RootFlags must be followed by an opening parenthesis.
source: RootFlags
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\(' after RootFlags"}
