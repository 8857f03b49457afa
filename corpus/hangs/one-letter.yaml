about: A letter that ends the text is a token that clang never gets past.
source: x
expect:
  dxc: {code: 4612, message: "Unexpected token 'x' when parsing root signature"}
  clang: hung
