about: clang hangs on a last letter that it meets while skipping, and does not report it.
source: xx x
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: hung
