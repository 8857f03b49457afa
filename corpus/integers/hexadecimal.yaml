about: Neither compiler reads hexadecimal.
source: CBV(b0, space=0x10)
expect:
  dxc: {id: dxc-unexpected-token, message: "'x10'"}
  clang: {id: err_lexing_numeric}
