about: A semicolon among the parameters hangs clang.
source: CBV(b0;)
expect:
  dxc: {id: dxc-unexpected-token, message: "';\\)'"}
  clang: hung
