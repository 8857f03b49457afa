about: A line feed is white space to clang and a token to DXC.
source: "CBV(b0),\nSRV(t0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\\n'"}
  clang: accepted
