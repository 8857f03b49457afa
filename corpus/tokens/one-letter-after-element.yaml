about: A last letter in the place of a comma does not hang clang.
source: CBV(b0) x
expect:
  dxc: {code: 4612, message: "Expected ',', found: 'x'"}
  clang: {message: "expected end of stream or ','"}
