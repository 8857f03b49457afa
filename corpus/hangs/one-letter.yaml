about: A letter that ends the text is a token that clang never gets past.
source: x
expect:
  dxc: {id: dxc-unexpected-element, message: "'x'"}
  clang: hung
