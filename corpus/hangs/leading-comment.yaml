about: A comment before an element hangs clang.
source: /*c*/CBV(b0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'/\\*c\\*/CBV\\(b0\\)'"}
  clang: hung
