about: A descriptor must be closed.
source: "CBV(b0 "
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
