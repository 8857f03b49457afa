about: Square brackets in place of parentheses hang clang.
source: CBV[b0]
expect:
  dxc: {code: 4612, message: "Unexpected token '\\[b0]'"}
  clang: hung
