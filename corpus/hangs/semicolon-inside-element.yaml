about: A semicolon among the parameters hangs clang.
source: CBV(b0;)
expect:
  dxc: {code: 4612, message: "Unexpected token ';\\)'"}
  clang: hung
