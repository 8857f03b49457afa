about: clang also skips vertical tabs and form feeds.
source: "CBV(b0),\u000b\u000cSRV(t0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\\x0b\\x0cSRV\\(t0\\)'"}
  clang: accepted
