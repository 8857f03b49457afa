about: A dash does not make a range of registers.
source: CBV(b1-2)
expect:
  dxc: {id: dxc-unexpected-token, message: "'-2'"}
  clang: {id: err_invalid_suffix_constant, message: "'-2'.*integer"}
