about: A tab is white space to clang and a token to DXC.
source: "CBV(b0),\tSRV(t0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\\t'"}
  clang: accepted
