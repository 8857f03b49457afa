about: Only clang skips a tab before a parenthesis.
source: "CBV\t(b0)"
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\t'"}
  clang: accepted
