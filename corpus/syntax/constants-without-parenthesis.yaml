about: RootConstants must be followed by an opening parenthesis.
source: RootConstants
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\(' after RootConstants"}
