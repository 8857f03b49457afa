about: A NUL after a comma ends the text for DXC and hangs clang.
source: "CBV(b0),\0SRV(t0)"
expect:
  dxc: {fields: {parameters: [{type: CBV}]}}
  clang: hung
