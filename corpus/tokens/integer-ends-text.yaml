about: clang tests an uninitialised byte after an integer that ends the text.
source: CBV(b0, space=1
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
