about: A quotation mark is a stray byte like any other.
source: CBV(b0)"
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\"'"}
  clang: {message: "expected end of stream or ','"}
