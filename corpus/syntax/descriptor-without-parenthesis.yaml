about: CBV must be followed by an opening parenthesis.
source: CBV
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\(' after CBV"}
