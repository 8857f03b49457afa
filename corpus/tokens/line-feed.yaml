about: A line feed is white space to clang and a token to DXC.
source: "CBV(b0),\nSRV(t0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\n' when parsing root signature"}
  clang: accepted
