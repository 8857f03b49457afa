about: A digit separator as in C++ hangs clang.
source: CBV(b0,space=1'000)
expect:
  dxc: {id: dxc-unexpected-token, message: "''000\\)'"}
  clang: hung
