about: A digit separator as in C++ hangs clang.
source: CBV(b0,space=1'000)
expect:
  dxc: {code: 4612, message: "Unexpected token ''000\\)'"}
  clang: hung
