about: A missing parenthesis is reported before a missing register.
source: "CBV(space=1 "
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\)' or ','"}
