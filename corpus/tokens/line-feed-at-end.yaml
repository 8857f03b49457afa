about: DXC refuses even a final line feed.
source: "CBV(b0)\n"
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\\n'"}
  clang: accepted
