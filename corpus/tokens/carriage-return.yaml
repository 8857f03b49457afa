about: A carriage return swallows the rest of the text in DXC.
source: "CBV(b0),\r\nSRV(t0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\\r\\nSRV\\(t0\\)'"}
  clang: accepted
