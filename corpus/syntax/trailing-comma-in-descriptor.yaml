about: Only clang allows a trailing comma inside a root descriptor.
source: CBV(b0,)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: accepted
