about: clang also skips vertical tabs and form feeds.
source: "CBV(b0),\u000b\u000cSRV(t0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\\x0b\\x0cSRV\\(t0\\)' when parsing root signature"}
  clang: accepted
