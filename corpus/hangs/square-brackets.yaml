about: Square brackets in place of parentheses hang clang.
source: CBV[b0]
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\[b0]'"}
  clang: hung
