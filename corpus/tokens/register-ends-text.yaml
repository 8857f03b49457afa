about: clang tests an uninitialised byte after a register that ends the text.
source: CBV(b0
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
