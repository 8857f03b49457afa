about: DXC refuses even a final line feed.
source: "CBV(b0)\n"
expect:
  dxc: {id: dxc-expected-comma, message: "'\\n'"}
  clang: accepted
