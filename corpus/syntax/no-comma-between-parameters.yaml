about: Parameters need a comma between them.
source: CBV(b0 space=1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'space'"}
  clang: {message: "expected '\\)' or ','"}
