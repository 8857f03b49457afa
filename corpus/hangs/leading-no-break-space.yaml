about: A character beyond ASCII before an element hangs clang.
source: "\u00a0CBV(b0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\u00a0CBV\\(b0\\)'"}
  clang: hung
