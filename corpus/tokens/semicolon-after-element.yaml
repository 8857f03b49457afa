about: A semicolon where a comma should be is an error that does not hang clang.
source: CBV(b0);
expect:
  dxc: {code: 4612, message: "Expected ',', found: ';'"}
  clang: {message: "expected end of stream or ','"}
