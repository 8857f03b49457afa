about: Only clang skips a tab before a parenthesis.
source: "CBV\t(b0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\t'"}
  clang: accepted
