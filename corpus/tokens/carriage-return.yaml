about: A carriage return swallows the rest of the text in DXC.
source: "CBV(b0),\r\nSRV(t0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\r\\nSRV\\(t0\\)' when parsing root signature"}
  clang: accepted
