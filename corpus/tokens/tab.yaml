about: A tab is white space to clang and a token to DXC.
source: "CBV(b0),\tSRV(t0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\t' when parsing root signature"}
  clang: accepted
